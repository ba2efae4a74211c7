import { t } from "@lingui/core/macro";
import { SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { Popover } from "./overlays";

/**
 * Holds a view's less common settings, so that its toolbar fits one row. Beside a search box, which has
 * options too, it needs its own `label`.
 */
export const OptionsPopover = ({ label = t`Options`, children }: { label?: string; children: ReactNode }) => (
  <div className="icons-when-narrow">
    <Popover label={label} icon={<SlidersHorizontal />} kind="quiet" width={24}>
      {children}
    </Popover>
  </div>
);
