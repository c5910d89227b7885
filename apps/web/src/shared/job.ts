import type { Position, SimulationOptions } from "@guerra/core/analysis";

/** What the analysis worker can be asked. */
export type Job = { readonly odds: Position } | { readonly simulate: SimulationOptions };
