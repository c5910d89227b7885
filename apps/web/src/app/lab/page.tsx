"use client";

import type { ReactElement } from "react";
import { Lab } from "../../lab/Lab";
import { AppProvider } from "../../ui/AppProvider";

export default function LabPage(): ReactElement {
  return (
    <AppProvider>
      <Lab />
    </AppProvider>
  );
}
