import { findDescendants, getTextContent, type XmlElement } from "../markup/tree.ts";
import type { ArticleBuilder } from "../prose/article.ts";

const FIELD_BY_ELEMENT = {
  title: "title",
  creator: "author",
  date: "date",
  language: "language",
  subject: "subject",
  publisher: "publisher",
};

/** Adds the Dublin Core elements in the `properties` of a DOCX, ODT or EPUB file to the metadata of `article`. */
export function addDublinCoreFields(
  properties: XmlElement,
  article: ArticleBuilder,
  ignoredElement?: keyof typeof FIELD_BY_ELEMENT,
): void {
  for (const [element, field] of Object.entries(FIELD_BY_ELEMENT)) {
    const matches = element === ignoredElement ? [] : findDescendants(properties, element);
    for (const item of element === "creator" || element === "subject" ? matches : matches.slice(0, 1))
      article.addField(field, getTextContent(item));
  }
}
