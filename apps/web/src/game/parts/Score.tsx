import type { ReactElement } from "react";

/** A score in words. A long one wraps after its name, and never between its figures. */
export function Score({ text }: { text: string }): ReactElement {
  const start = text.search(/\d/);
  return (
    <>
      <span>{text.slice(0, start)}</span>
      <b style={{ whiteSpace: "nowrap" }}>{text.slice(start)}</b>
    </>
  );
}
