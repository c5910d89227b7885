/** The name of one of the example deals. More may be added. */
export type ExampleName = "double-tie" | "forfeit" | "endless" | "four-aces";
