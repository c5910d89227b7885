"use client";

import type { ReactElement } from "react";
import { Lab } from "../../lab/Lab";
import { followLanguage } from "../../platform/history";
import { AppProvider } from "../../ui/AppProvider";
import { PreviewAddress } from "../../ui/PreviewAddress";

export default function LabPage(): ReactElement {
  return (
    <>
      <PreviewAddress page="lab/" />
      <AppProvider setUp={followLanguage}>
        <Lab />
      </AppProvider>
    </>
  );
}
