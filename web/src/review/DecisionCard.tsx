import type { ComponentChildren } from "preact";
import { Fan, SmallCards, Suited } from "../cards/Card";
import { Icon } from "../shell/Icon";
import type { Player } from "../table/players";
import { GRADES, GradeMark, isSlip, percent } from "./grades";
import type { Decision, Option } from "./study";

interface Props {
  decision: Decision;
  players: Player[];
  seat: number;
  /** Whether a setback is a penalty, and not a place. */
  penalties: boolean;
}

export function DecisionCard({ decision, players, seat, penalties }: Props) {
  const { grade, played, best, top, trick } = decision;
  const name = players[seat]?.name;
  const figure = (option: Option) => <Outlook option={option} {...{ decision, penalties }} />;
  return (
    <section class={`decision stack on-${decision.reversed ? "red" : "green"}`} aria-live="polite">
      <header>
        <GradeMark grade={grade} />
        <h2>
          <Suited text={played.name} />
        </h2>
        <span class="note">{GRADES[grade].word}</span>
      </header>
      <dl>
        <dt>{trick ? `Trick ${trick}` : "Exchange"}</dt>
        <dd>
          {top ? (
            <>
              <SmallCards cards={top.cards} /> <bdi>by {players[top.seat]?.name}</bdi>
            </>
          ) : trick ? (
            "The table is clear"
          ) : (
            "Before the first play"
          )}
          {decision.reversed && " · Revolution"}
        </dd>
        <dt>Hand</dt>
        <dd>
          <SmallCards cards={decision.hand} />
        </dd>
      </dl>
      <div class="options">
        <Shown title={`${name} chose`} option={played}>
          {figure(played)}
        </Shown>
        {grade !== "best" && (
          <Shown title={isSlip(grade) ? "Better" : "The expert's"} option={best} bright>
            {figure(best)}
          </Shown>
        )}
      </div>
      <p>
        {grade === "good" && "Too close to call. "}
        {grade !== "best" && (
          <b>
            <Suited text={`${best.name}: `} />
          </b>
        )}
        <Suited text={decision.reason} />
      </p>
    </section>
  );
}

function Shown(props: {
  title: string;
  option: Option;
  bright?: boolean;
  children: ComponentChildren;
}) {
  const { title, option, bright, children } = props;
  return (
    <div class={bright ? "option bright" : "option"}>
      <b>
        <bdi>{title}</bdi>
      </b>
      {option.type === "pass" ? (
        <span class="passing">
          <Icon name="passed" /> Pass
        </span>
      ) : (
        <Fan cards={option.cards} />
      )}
      {children}
    </div>
  );
}

function Outlook({
  option,
  decision,
  penalties,
}: {
  option: Option;
  decision: Decision;
  penalties: boolean;
}) {
  const setback = (option.setback + (penalties ? 0 : 1)).toFixed(1);
  const expected = penalties ? "expected penalty" : "expected place";
  return decision.for_first ? (
    <p>
      <strong>{percent(option.chance)}</strong> to win
      <small>
        {expected} {setback}
      </small>
    </p>
  ) : (
    <p>
      <strong>{setback}</strong>
      <small>{expected}</small>
    </p>
  );
}
