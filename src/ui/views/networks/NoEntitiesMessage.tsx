import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { MissingAnnotation } from "../../components/annotation/MissingAnnotation";

export const NoEntitiesMessage = ({ actions }: { actions?: ReactNode }) => (
  <MissingAnnotation title={t`This corpus has no speakers or names yet`} actions={actions}>
    {t`They come from the markup of TEI files and transcripts, or from parts of speech.`}
  </MissingAnnotation>
);
