import type { Action } from "@guerra/core";
import { memo, type NamedExoticComponent } from "react";
import { useTexts } from "../../i18n/texts";
import { formatShortcut } from "../../platform/useKeys";
import { ToolButton } from "../../ui/Button";
import type { Perform } from "./table";

interface ToolProps {
  action: Action;
  isEnabled: boolean;
  isOn?: boolean | undefined;
  /** Shows only the icon. Screen readers still get the name. */
  isIconOnly?: boolean;
  perform: Perform;
}

/** A button for an action. It uses `aria-disabled`, because `disabled` would drop the focus. */
export const Tool: NamedExoticComponent<ToolProps> = memo(function Tool({
  action,
  isEnabled,
  isOn,
  isIconOnly,
  perform,
}: ToolProps) {
  const texts = useTexts();
  const face = action === "autoplay" && isOn ? "pause" : action;
  return (
    <ToolButton
      icon={face}
      data-action={action}
      aria-label={isIconOnly ? texts.actions[face] : undefined}
      aria-disabled={!isEnabled}
      aria-pressed={action === "autoplay" ? undefined : isOn}
      aria-keyshortcuts={formatShortcut(action)}
      title={`${texts.actionHelp[action]} (${texts.key(action)})`}
      onClick={(event) => perform(action, event)}
    >
      {!isIconOnly && texts.actions[face]}
    </ToolButton>
  );
});
