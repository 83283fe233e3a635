import { GAMES } from "../games";

/** Links to the same page for each game. */
export function GameTabs({
  base,
  page = "",
  current,
}: {
  base: string;
  page?: string;
  current: string;
}) {
  return (
    <nav class="tabs" aria-label="Games">
      {GAMES.map(({ name, title }) => (
        <a
          key={name}
          href={`${base}/${name}${page}`}
          aria-current={name === current ? "page" : undefined}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}
