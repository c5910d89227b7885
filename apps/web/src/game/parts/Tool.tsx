import type { Action } from "@guerra/core";
import { memo, type NamedExoticComponent } from "react";
import { useTexts } from "../../i18n/texts";
import { shortcutOf } from "../../platform/useKeys";
import { ToolButton } from "../../ui/Button";
import type { Perform } from "./table";

interface ToolProps {
  action: Action;
  isOpen: boolean;
  isOn?: boolean | undefined;
  /** Leaves the name to a screen reader, where the icon says it all. */
  isBare?: boolean;
  perform: Perform;
}

/** An action's button. A closed one keeps its focus, which `disabled` would throw away. */
export const Tool: NamedExoticComponent<ToolProps> = memo(function Tool({
  action,
  isOpen,
  isOn,
  isBare,
  perform,
}: ToolProps) {
  const texts = useTexts();
  const face = action === "autoplay" && isOn ? "pause" : action;
  return (
    <ToolButton
      icon={face}
      data-action={action}
      aria-label={isBare ? texts.actions[face] : undefined}
      aria-disabled={!isOpen}
      aria-pressed={action === "autoplay" ? undefined : isOn}
      aria-keyshortcuts={shortcutOf(action)}
      title={`${texts.actionHelp[action]} (${texts.key(action)})`}
      onClick={(event) => perform(action, event)}
    >
      {!isBare && texts.actions[face]}
    </ToolButton>
  );
});
