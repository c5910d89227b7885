import { lazy, type ReactElement, Suspense } from "react";
import { Log } from "./Log";
import { Delayed } from "./parts/Delayed";
import type { TableProps } from "./parts/table";

const Inside = lazy(() => import("./study/Inside"));

/** The log or, when asked for, the inside of the stacks. */
export function SidePanel({
  isInside,
  ...table
}: TableProps & { isInside: boolean }): ReactElement {
  const Panel = isInside ? Inside : Log;
  return (
    <Suspense>
      <Delayed part="side" snapshot={table.snapshot}>
        <Panel {...table} />
      </Delayed>
    </Suspense>
  );
}
