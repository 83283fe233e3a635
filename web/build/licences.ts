/** Gathers the licences of all that the client bundles into /licences.txt. */

import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const WEB = new URL("../", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, WEB), "utf8");

export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const sections = [
        section("cardshed", read("../LICENSE")),
        ...bundledPackages().map((name) => section(name, licenceOf(name))),
      ];
      this.emitFile({ type: "asset", fileName: "licences.txt", source: sections.join("\n\n") });
    },
  };
}

/** The client's dependencies and theirs. Pyodide's own are for Node, and are not bundled. */
function bundledPackages(): string[] {
  const dependencies = (folder: string) =>
    Object.keys(JSON.parse(read(`${folder}package.json`)).dependencies ?? {});
  const names = new Set(dependencies(""));
  for (const name of names) {
    if (name === "pyodide") continue;
    for (const next of dependencies(`node_modules/${name}/`)) names.add(next);
  }
  return [...names].sort();
}

function licenceOf(name: string): string {
  if (name === "pyodide") return read("build/pyodide-licences.txt");
  const folder = `node_modules/${name}/`;
  const file = readdirSync(new URL(folder, WEB)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} comes without a licence file`);
  return read(folder + file);
}

function section(name: string, text: string): string {
  return `${name}\n${"=".repeat(name.length)}\n\n${text.trim()}\n`;
}
