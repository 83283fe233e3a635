import { useEffect, useState } from "preact/hooks";
import { me } from "../account/account";
import { syncProgress } from "../account/sync";
import { api, ask, attempt } from "../api/client";
import type { TableListed } from "../api/types";
import { gameTitle } from "../games";
import { Button, IconButton, RowText } from "../shell/controls";
import { downloadJson } from "../shell/download";
import { DATE } from "./tally";

/** The server's page size: a shorter page is the last. */
const PAGE = 50;

export function OnlineMatches() {
  const [pages, setPages] = useState<TableListed[][]>([]);
  const tables = pages.flat();

  const more = () =>
    attempt(async () => {
      const query = { before: tables.at(-1)?.updated };
      setPages([...pages, await ask(api.GET("/api/me/tables", { params: { query } }))]);
    });
  useEffect(() => void syncProgress(), []);
  useEffect(() => void (me.value && navigator.onLine && more()), [me.value?.id]);

  const download = ({ id, game }: TableListed) =>
    attempt(async () => {
      const params = { path: { table_id: id } };
      const record = await ask(api.GET("/api/tables/{table_id}/record", { params }));
      downloadJson(`${game}-${id}.json`, record);
    });

  if (tables.length === 0) return null;
  return (
    <>
      <h2>Online</h2>
      <ul class="panel rows">
        {tables.map((table) => (
          <li key={table.id} class="match-entry">
            <a class="row" href={`/t/${table.id}`}>
              <RowText
                title={gameTitle(table.game)}
                note={`${DATE.format(table.updated * 1000)} · ${table.public ? "quick play" : "private table"}`}
              />
              <span class={table.won ? "outcome won" : "outcome"}>
                {table.won ? "Won" : "Lost"}
              </span>
            </a>
            <IconButton
              icon="download"
              label="Download the record"
              onClick={() => download(table)}
            />
          </li>
        ))}
      </ul>
      {pages.at(-1)?.length === PAGE && <Button onClick={more}>Show more</Button>}
    </>
  );
}
