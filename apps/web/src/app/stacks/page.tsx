"use client";

import type { ReactElement } from "react";
import { followLanguage } from "../../platform/history";
import { StacksPage } from "../../stacks/StacksPage";
import { AppProvider } from "../../ui/AppProvider";

export default function Stacks(): ReactElement {
  return (
    <AppProvider setUp={followLanguage}>
      <StacksPage />
    </AppProvider>
  );
}
