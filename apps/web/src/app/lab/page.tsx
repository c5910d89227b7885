"use client";

import type { ReactElement } from "react";
import { Lab } from "../../lab/Lab";
import { followLanguage } from "../../platform/history";
import { AppProvider } from "../../ui/AppProvider";
import { LinkPreview } from "../../ui/LinkPreview";

export default function LabPage(): ReactElement {
  return (
    <>
      <LinkPreview page="lab/" />
      <AppProvider setUp={followLanguage}>
        <Lab />
      </AppProvider>
    </>
  );
}
