import { useEffect, useRef } from "preact/hooks";
import { refreshAccount, welcome } from "../account/account";
import type { TableShown } from "../api/types";
import { gameTitle } from "../games";
import { Button } from "../shell/controls";
import { Icon } from "../shell/Icon";
import { toast } from "../shell/toast";

/** Three ways to a private table: its link, its QR code and its code. */
export function Invitation({ table }: { table: TableShown }) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => void (welcome.value ?? refreshAccount()), []);
  const site = welcome.value?.url ?? location.origin;
  const url = `${site}/t/${table.id}`;
  const onlyHere = /^http:\/\/(localhost|127\.|\[::1\])/.test(site);

  function share() {
    if ("share" in navigator) {
      // It also fails when the player just closes the list of apps.
      navigator.share({ title: `Play ${gameTitle(table.game)} with me`, url }).catch(() => {});
      return;
    }
    // Unlike the newer clipboard, this works over plain http too.
    field.current?.select();
    if (document.execCommand("copy")) toast("The link is copied.");
  }

  return (
    <section class="invitation on-green" aria-label="Invite friends">
      <img src={`/api/tables/${table.id}/qr`} alt="QR code of the link" width={132} height={132} />
      <div>
        <p class="note">Scan this, or enter the code under Play online</p>
        <p class="code">{table.code?.replace(/.../, "$& ")}</p>
        <Button kind="main small" onClick={share}>
          <Icon name="link" />
          {"share" in navigator ? "Share link" : "Copy link"}
        </Button>
      </div>
      <input ref={field} readOnly value={url} aria-label="The table's link" />
      {onlyHere && (
        <p class="note wide">
          This link works on this computer only. To reach phones, start the site with make run
          LAN=1.
        </p>
      )}
    </section>
  );
}
