import { signal } from "@preact/signals";

const SHOWN_MS = 5000;

const current = signal<string | null>(null);
let timer: number | undefined;

export function toast(text: string, shownMs = SHOWN_MS) {
  current.value = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    current.value = null;
  }, shownMs);
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {current.value && <p key={current.value}>{current.value}</p>}
    </div>
  );
}
