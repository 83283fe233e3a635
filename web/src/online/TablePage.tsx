import { useEffect, useMemo, useRef } from "preact/hooks";
import { ensureAccount } from "../account/account";
import { api, attempt } from "../api/client";
import { MessagePage } from "../shell/Page";
import { EmptyTable } from "../table/Table";
import { Connection } from "./connection";
import { OnlineTable } from "./OnlineTable";
import { WaitingRoom } from "./WaitingRoom";
import "./online.css";

export function TablePage({ id }: { id: string }) {
  const connection = useMemo(() => new Connection(id), [id]);
  const table = connection.table.value;
  const refusal = connection.refusal.value;
  const welcomed = useRef<Connection | null>(null);

  useEffect(() => {
    connection.start();
    return () => {
      // Going back from the queue leaves it, so that strangers aren't seated with nobody.
      const last = connection.table.peek();
      if (last?.public && last.status === "waiting" && last.seat !== null) {
        api.POST("/api/tables/{table_id}/leave", connection.path).catch(() => {});
      }
      connection.stop();
    };
  }, [connection]);

  const sitDown = () =>
    attempt(async () => {
      await ensureAccount();
      await connection.call(api.POST("/api/tables/{table_id}/join", connection.path));
      connection.connect();
    });

  // Opening the link is all that a friend has to do. It happens once, so a host can remove them.
  useEffect(() => {
    if (!table || welcomed.current === connection) return;
    welcomed.current = connection;
    if (table.status === "waiting" && table.seat === null && table.seats.includes(null)) sitDown();
  }, [connection, table]);

  if (refusal) {
    return (
      <MessagePage title="This table can't be opened" text={refusal.message}>
        <a class="button main" href="/online">
          Find a table
        </a>
      </MessagePage>
    );
  }
  if (!table) {
    return (
      <EmptyTable text={connection.lost.value ? "No connection. Trying again…" : "Joining…"} />
    );
  }
  if (table.status === "closed") {
    return (
      <MessagePage
        title="This table has closed"
        text={
          table.tournament
            ? "Its tournament was cancelled."
            : "Everyone left before the match ended."
        }
      />
    );
  }
  if (!table.view) return <WaitingRoom connection={connection} table={table} onSitDown={sitDown} />;
  return <OnlineTable key={id} connection={connection} table={table} view={table.view} />;
}
