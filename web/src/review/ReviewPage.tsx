import { useEffect, useRef, useState } from "preact/hooks";
import { Suited } from "../cards/Card";
import { gameTitle } from "../games";
import { ShareLink } from "../online/Invitation";
import { Button, IconButton } from "../shell/controls";
import { downloadJson } from "../shell/download";
import { Icon } from "../shell/Icon";
import { Page } from "../shell/Page";
import { Sheet } from "../shell/Sheet";
import { prefersStillness } from "../shell/screen";
import { useShortcuts } from "../shell/useShortcuts";
import { isYou } from "../table/players";
import { Chances } from "./Chances";
import { DecisionCard } from "./DecisionCard";
import { GradeMark, percent } from "./grades";
import { Moves } from "./Moves";
import { Pickers, type Study, studying, Working } from "./Studying";
import { type Review, useStudy } from "./study";

export const ReviewPage = studying((study) => {
  const { record, place } = study;
  const studied = useStudy("review", record, place.deal, place.seat);
  const [sharing, setSharing] = useState(false);
  const name = `${record.game}-${record.id ?? "match"}.json`;
  return (
    <Page
      title={`${gameTitle(record.game)} review`}
      kind="review"
      back={study.back}
      tools={
        <>
          {study.shareable && (
            <IconButton icon="link" label="Share a link" onClick={() => setSharing(true)} />
          )}
          <IconButton
            icon="download"
            label="Download the record"
            onClick={() => downloadJson(name, record)}
          />
        </>
      }
    >
      <div class="review-bar">
        <Pickers {...study} />
        <a class="button small" href={study.address("replay")}>
          <Icon name="play" />
          Replay
        </a>
      </div>
      {studied.answer ? <Reviewed {...study} review={studied.answer} /> : <Working {...studied} />}
      {sharing && (
        <Sheet title="A link to this review" onClose={() => setSharing(false)}>
          <ShareLink
            path={study.address("review")}
            title={`A match of ${gameTitle(record.game)}`}
          />
        </Sheet>
      )}
    </Page>
  );
});

function Reviewed({ review, ...study }: Study & { review: Review }) {
  const { place, players, go } = study;
  const { decisions, turning_points } = review;
  const at = (position?: number) => decisions.find((each) => each.position === position);
  const selected = at(place.move) ?? at(turning_points[0]) ?? decisions[0];
  const index = selected ? decisions.indexOf(selected) : 0;
  const select = (move: number) => go({ move });

  const detail = useRef<HTMLDivElement>(null);
  const [jumps, setJumps] = useState(0);
  // After the new decision is drawn, since its height decides how far to scroll.
  useEffect(() => {
    const behavior = prefersStillness.value ? "instant" : "smooth";
    if (jumps) detail.current?.scrollIntoView({ block: "nearest", behavior });
  }, [jumps]);
  function jump(position?: number) {
    if (position !== undefined) select(position);
    setJumps(jumps + 1);
  }
  const step = (by: number) => jump(decisions[index + by]?.position);
  useShortcuts({ arrowleft: () => step(-1), arrowright: () => step(1) });

  return (
    <div class="review-columns">
      <div class="stack">
        <section class="panel stack verdict">
          {!isYou(study, place.seat) && (
            <p class="note">
              Here, “you” means <bdi>{players[place.seat]?.name}</bdi>.
            </p>
          )}
          <h2>{review.headline}</h2>
          <p>
            <Suited text={review.text} />
          </p>
          <LuckAndSkill review={review} players={players.length} />
          {turning_points.length > 0 && (
            <div class="turning-points">
              <h3 class="note">Turning points</h3>
              {turning_points
                .toSorted((a, b) => a - b)
                .flatMap((position) => at(position) ?? [])
                .map(({ position, grade, trick }) => (
                  <Button key={position} kind="small" onClick={() => jump(position)}>
                    <GradeMark grade={grade} />
                    {trick ? `Trick ${trick}` : "Exchange"}
                  </Button>
                ))}
            </div>
          )}
        </section>
        <section class="panel chart">
          <h2>Chances of winning</h2>
          <Chances review={review} selected={selected?.position} onSelect={select} />
        </section>
      </div>
      {selected && (
        <div ref={detail} class="stack detail">
          <Moves decisions={decisions} selected={selected} onSelect={select} />
          <DecisionCard decision={selected} players={players} penalties={review.lowest_wins} />
        </div>
      )}
      {selected && (
        <div class="buttons review-buttons">
          <IconButton
            icon="back"
            label="Previous decision"
            kind="framed"
            idle={index === 0}
            onClick={() => step(-1)}
          />
          <a class="button main" href={study.address("try", { move: selected.position })}>
            Try it from here
          </a>
          <IconButton
            icon="next"
            label="Next decision"
            kind="framed"
            idle={index === decisions.length - 1}
            onClick={() => step(1)}
          />
        </div>
      )}
    </div>
  );
}

function LuckAndSkill({ review, players }: { review: Review; players: number }) {
  if (!review.luck) return null;
  const lost = review.chance_lost && Math.max(1, Math.round(100 * review.chance_lost));
  return (
    <dl class="luck-and-skill">
      <div>
        <dt>The cards</dt>
        <dd>
          <strong>{percent(review.luck.chance)}</strong>
          <span class="note">to win; {percent(1 / players)} is average</span>
        </dd>
      </div>
      <div>
        <dt>The decisions</dt>
        <dd>
          <strong class={lost ? "cost" : "kept"}>{lost ? `−${lost}` : "0"}</strong>
          <span class="note">{lost === 1 ? "win" : "wins"} in 100, lost to slips</span>
        </dd>
      </div>
    </dl>
  );
}
