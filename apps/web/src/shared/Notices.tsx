import type { ReactElement } from "react";
import { useCell } from "../state/cell";
import { dismiss, notices } from "../state/notices";
import { Icon } from "./Icon";
import { useWords } from "./InLanguage";

export function Notices(): ReactElement {
  const { language, words } = useWords();
  return (
    <div className="notices">
      {Object.entries(useCell(notices)).map(([topic, notice]) => {
        if (!notice) return null;
        const { text, action } = notice(words.notices, language);
        return (
          <div key={topic} className="notice">
            <p role="alert">{text}</p>
            {action && (
              <button type="button" className="button" onClick={action.run}>
                {action.label}
              </button>
            )}
            <button
              type="button"
              className="tool"
              aria-label={words.close}
              onClick={() => dismiss(topic)}
            >
              <Icon name="close" />
            </button>
          </div>
        );
      })}
    </div>
  );
}
