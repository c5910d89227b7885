"use client";

import type { ReactElement } from "react";
import { followLanguage } from "../../platform/history";
import { StacksPage } from "../../stacks/StacksPage";
import { AppProvider } from "../../ui/AppProvider";
import { PreviewAddress } from "../../ui/PreviewAddress";

export default function Stacks(): ReactElement {
  return (
    <>
      <PreviewAddress page="stacks/" />
      <AppProvider setUp={followLanguage}>
        <StacksPage />
      </AppProvider>
    </>
  );
}
