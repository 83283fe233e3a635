import type { components } from "./schema";

type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type Exchange = Schemas["Exchange"];
export type MatchRecord = Omit<Schemas["SavedMatch"], "earlier" | "deal"> & {
  deals: Schemas["DealRecord"][];
  winners: number[] | null;
  ended?: "abandoned";
};
export type Move = Schemas["Move"];
export type Options = MatchRecord["options"];
export type Problem = Schemas["Problem"];
export type ShownPlay = Schemas["ShownPlay"];
export type SoloAnswer = Schemas["SoloAnswer"];
export type SoloRequest = Schemas["SoloRequest"];
export type View = Schemas["View"];
