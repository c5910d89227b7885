"use client";

import { type ReactElement, useEffect } from "react";
import { Lab } from "../../lab/Lab";
import { InLanguage } from "../../shared/InLanguage";
import { wakeUp } from "../../state/settings";

export default function LabPage(): ReactElement {
  useEffect(() => wakeUp(), []);
  return (
    <InLanguage>
      <Lab />
    </InLanguage>
  );
}
