import { useLocation } from "preact-iso";
import { Button, Row, RowText } from "../shell/controls";
import { downloadJson } from "../shell/download";
import { putBack, type SetAside } from "./store";

export function SetAsideNotice() {
  return (
    <div class="panel rows">
      <Row
        icon="warning"
        title="A saved match can't be read"
        note="It has been set aside, not deleted"
        href="/matches"
      />
    </div>
  );
}

export function SetAsideMatch({ entry }: { entry: SetAside }) {
  const { route } = useLocation();
  return (
    <section class="panel stack">
      <RowText title="A match was set aside because it can't be read" note={entry.why} />
      <div class="buttons">
        <Button kind="small" onClick={() => downloadJson(`set-aside-${entry.id}.json`, entry.data)}>
          Download it
        </Button>
        <Button kind="small" onClick={() => putBack(entry).then(() => route(`/solo/${entry.id}`))}>
          Try again
        </Button>
      </div>
    </section>
  );
}
