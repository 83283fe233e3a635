import { GAMES } from "../games";

/** Links to the same page for each game. */
export function GameTabs({ base, current }: { base: string; current: string }) {
  return (
    <nav class="tabs" aria-label="Games">
      {GAMES.map(({ name, title }) => (
        <a key={name} href={`${base}/${name}`} aria-current={name === current ? "page" : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}
