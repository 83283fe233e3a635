import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, ask, attempt } from "../api/client";
import type { Me } from "../api/types";
import { OpenTables } from "../home/Continue";
import { Button, Row, RowText } from "../shell/controls";
import { downloadJson } from "../shell/download";
import { Field } from "../shell/Field";
import { Page, PendingPage } from "../shell/Page";
import { Trouble } from "../shell/Pending";
import { Sheet } from "../shell/Sheet";
import { toast } from "../shell/toast";
import { Avatar, YOU } from "../table/players";
import { refreshAccount, rename, useAccount, welcome } from "./account";
import { OUTCOMES, SignIn } from "./SignIn";
import { forgetAccount, syncProgress } from "./sync";
import "./account.css";

export function AccountPage() {
  const { query } = useLocation();
  const [outcome, setOutcome] = useState(OUTCOMES[query["sign-in"] ?? ""]);
  const account = useAccount();
  useEffect(() => {
    history.replaceState(null, "", location.pathname);
    syncProgress();
  }, []);

  if (!welcome.value) return <PendingPage title="Your account" {...account} />;
  const { me, sign_in } = welcome.value;
  return (
    <Page title="Your account">
      <Trouble {...account} />
      {outcome && (
        <p class="panel outcome-of-sign-in" role="alert">
          {outcome}
        </p>
      )}
      <OpenTables />
      <section class="panel stack">
        <div class="identity">
          <Avatar player={me ? { name: me.name } : YOU} />
          <RowText title={me ? <bdi>{me.name}</bdi> : "No account yet"} note={standing(me)} />
        </div>
        {me && <NameField name={me.name} />}
      </section>
      {(!me || me.guest) && <SignIn availability={sign_in} />}
      <div class="panel rows">
        {me && (
          <Row
            icon="podium"
            title="Your profile"
            note="Ratings and trophies"
            href={`/players/${me.id}`}
          />
        )}
        <Row
          icon="coins"
          title="Points"
          note={me ? `You have ${me.points}` : undefined}
          href="/points"
        />
        <Row icon="history" title="Your matches" href="/matches" />
        <Row icon="shield" title="Privacy" note="What this site keeps" href="/privacy" />
        {me && <OwnData me={me} onGone={() => setOutcome(undefined)} />}
      </div>
    </Page>
  );
}

function standing(me: Me | null): string {
  if (!me) return "You get a guest name when you first play online.";
  return me.guest ? "A guest, in this browser only" : "Signed in with Google";
}

export function NameField({ name, onSaved }: { name: string; onSaved?: () => void }) {
  async function save(typed: string) {
    await rename(typed);
    toast("Your name is saved.", 2000);
    onSaved?.();
  }
  return <Field label="Your name" button="Save" initial={name} onSubmit={save} />;
}

function OwnData({ me, onGone }: { me: Me; onGone: () => void }) {
  const [deleting, setDeleting] = useState(false);

  async function exportData() {
    await syncProgress();
    downloadJson("cardshed-data.json", await ask(api.GET("/api/me/export")));
  }

  async function end(call: () => Promise<unknown>, farewell: string) {
    await syncProgress();
    await call();
    await forgetAccount(me.id);
    await refreshAccount();
    onGone();
    toast(farewell);
  }
  const signOut = () => end(() => ask(api.POST("/api/sign-out")), "You are signed out.");
  const erase = () => end(() => ask(api.DELETE("/api/me")), "Your account has been deleted.");

  return (
    <>
      <Row icon="download" title="Download my data" onClick={() => attempt(exportData)} />
      {!me.guest && (
        <Row
          icon="leave"
          title="Sign out"
          note="Your matches stay in your account"
          onClick={() => attempt(signOut)}
        />
      )}
      <Row icon="bin" title="Delete my account" onClick={() => setDeleting(true)} />
      {deleting && (
        <Sheet title="Delete your account?" onClose={() => setDeleting(false)}>
          <p>
            Your name, points, ratings and solo matches are deleted for good, from this device too.
            People whom you played online keep the records of those matches, without your name.
          </p>
          <Button kind="main" onClick={() => setDeleting(false)}>
            Keep it
          </Button>
          <Button kind="danger" onClick={() => attempt(erase)}>
            Delete it for good
          </Button>
        </Sheet>
      )}
    </>
  );
}
