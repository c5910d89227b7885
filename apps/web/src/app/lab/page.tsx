"use client";

import type { ReactElement } from "react";
import { Lab } from "../../lab/Lab";
import { followLanguage } from "../../platform/history";
import { AppProvider } from "../../ui/AppProvider";

export default function LabPage(): ReactElement {
  return (
    <AppProvider setUp={followLanguage}>
      <Lab />
    </AppProvider>
  );
}
