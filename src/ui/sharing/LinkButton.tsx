import { t } from "@lingui/core/macro";
import { Copy, Link } from "lucide-react";
import { Button, Field, Popover } from "../components/controls";
import { ErrorMessage } from "../components/messages";
import { copyToClipboard } from "../utils/clipboard";
import { useWorkspace } from "../stores/route";
import { formatWorkspace } from "../utils/fragment";
import { useAsyncTask } from "../hooks/useAsyncTask";
import { createWorkspaceLink } from "./link";

function LinkPanel() {
  const workspace = useWorkspace();
  const { data: link, error } = useAsyncTask(formatWorkspace(workspace), () => createWorkspaceLink(workspace));
  return (
    <>
      <Field
        label={t`Link to this view`}
        hint={t`It opens for anyone who has imported the same files, under any corpus name. It holds the open panes with their queries and settings, but not the texts, nor your edits to metadata, stop list, coding or models.`}
      >
        {(control) => <input {...control} readOnly value={link ?? ""} onFocus={({ target }) => target.select()} />}
      </Field>
      <ErrorMessage error={error} />
      <div className="row">
        <Button kind="primary" disabled={!link} onClick={() => copyToClipboard(link!, t`Link`)}>
          <Copy /> {t`Copy link`}
        </Button>
      </div>
    </>
  );
}

export const LinkButton = () => (
  <Popover label={t`Share this view`} button={t`Link`} icon={<Link />} kind="quiet" width={26} placement="bottom end">
    <LinkPanel />
  </Popover>
);
