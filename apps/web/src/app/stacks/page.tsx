"use client";

import type { ReactElement } from "react";
import { followLanguage } from "../../platform/history";
import { StacksPage } from "../../stacks/StacksPage";
import { AppProvider } from "../../ui/AppProvider";
import { LinkPreview } from "../../ui/LinkPreview";

export default function Stacks(): ReactElement {
  return (
    <>
      <LinkPreview page="stacks/" />
      <AppProvider setUp={followLanguage}>
        <StacksPage />
      </AppProvider>
    </>
  );
}
