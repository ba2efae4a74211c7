// The sentences of a method paragraph for the agreement of two coders.
import { t } from "@lingui/core/macro";
import type { ParagraphContext, Sentences } from "./ParagraphContext";

const UNIT_SENTENCES = {
  word: t`The units were words.`,
  sentence: t`The units were sentences, each of which had a code if any of its words had.`,
  paragraph: t`The units were paragraphs, each of which had a code if any of its words had.`,
  document: t`The units were documents, each of which had a code if any of its words had.`,
  passage: t`The units were the passages that both had coded with exactly the same words.`,
};

function describeComparison(context: ParagraphContext): Sentences {
  const { unit, allDocuments } = context.getRequest<"codingAgreement">();
  context.markDescribed("coders");
  return [
    allDocuments
      ? t`Two coders were compared on all documents.`
      : t`Two coders were compared on the documents in which both had coded a passage.`,
    UNIT_SENTENCES[unit],
  ];
}

export const CODING_DESCRIBERS: Record<string, (context: ParagraphContext) => Sentences> = {
  codingDisagreements: describeComparison,
  codingAgreement(context) {
    for (const name of ["kappa", "alpha"]) context.takeFormula(name);
    return [
      ...describeComparison(context),
      t`Their agreement was measured with Cohen’s κ ${{ source: context.cite("cohenKappa") }} and Krippendorff’s α for nominal data ${{ otherSource: context.cite("krippendorffAlpha") }}: for each code on its presence, subcodes included, and overall on each unit’s whole set of codes.`,
    ];
  },
};
