// A corpus's notebook: pinned views, each with a note and a snapshot of its content.
import * as z from "zod";
import { corpusFields, nonNegativeInteger, pageFields } from "../../api/common";

/** A concordance line is a tuple of `before`, `node` and `after`. */
const cell = z.union([z.string(), z.tuple([z.string(), z.string(), z.string()])]);
export type ExhibitCell = z.infer<typeof cell>;

const exhibit = z.discriminatedUnion("kind", [
  z
    .strictObject({
      /** The kind of exhibit. */
      kind: z.literal("chart"),
      /** The chart's title. */
      label: z.string(),
      /**
       * The chart as SVG. It may be untrusted, so it is displayed only as an image, which cannot run scripts or fetch.
       */
      svg: z.string(),
    })
    .meta({ id: "ChartExhibit", description: "A snapshot of a chart in a pin." }),
  z
    .strictObject({
      /** The kind of exhibit. */
      kind: z.literal("quotation"),
      /** The source of the quotation. */
      label: z.string(),
      /** The quoted text. */
      text: z.string(),
    })
    .meta({ id: "QuotationExhibit", description: "A quotation in a pin." }),
  z
    .strictObject({
      /** The kind of exhibit. */
      kind: z.literal("table"),
      /** The table's title. */
      label: z.string(),
      /** The table's columns. */
      columns: z.array(
        z.strictObject({
          /** The column's heading. */
          header: z.string(),
          /** Whether the column is numeric, and so aligned at the end. */
          figures: z.boolean(),
        }),
      ),
      /** The cells of each row. A concordance line is one cell of the form `[before, node, after]`. */
      rows: z.array(z.array(cell)),
      /** The index of the first of `rows` in the whole table. */
      offset: nonNegativeInteger,
      /** The number of rows in the whole table. */
      total: nonNegativeInteger,
    })
    .meta({ id: "TableExhibit", description: "A snapshot of some rows of a table in a pin." }),
]);
export type Exhibit = z.infer<typeof exhibit>;

const textFields = {
  /** The title of the pin. */
  title: z.string().trim().min(1, "must not be empty"),
  /** The user's note on the pin. */
  note: z.string(),
};

const pinContent = z.strictObject({
  ...textFields,
  /** The URL fragment that opens the view with its request. */
  link: z.string(),
  /** Snapshots of the view's content. */
  exhibits: z.array(exhibit),
  /** The method of each result in the view, as pairs of a term and its value. */
  methods: z.array(z.array(z.tuple([z.string(), z.string()]))),
  /** The name and the fingerprint of each dictionary that those results used. */
  dictionaries: z.array(z.tuple([z.string(), z.string()])).optional(),
});

export const pinnedCell = z.union([z.string(), z.number(), z.boolean(), z.null()]);
export type PinnedCell = z.infer<typeof pinnedCell>;

export const pinnedTable = z.strictObject({
  /** The name of the call that returned the rows. */
  call: z.string(),
  /** The headings of the columns, as in a CSV export. */
  header: z.array(z.string()),
  /** The number of rows. */
  total: nonNegativeInteger,
});
export type PinnedTable = z.infer<typeof pinnedTable>;

export const pinSchema = pinContent.extend({
  /** The id of the pin. */
  id: z.string(),
  /** When the pin was added, as an ISO 8601 timestamp. */
  pinned: z.iso.datetime(),
  /** The corpus's fingerprint at that time. */
  fingerprint: z.string(),
  /** The results of which the pin keeps all rows, if any. `pinRows` reads them. */
  tables: z.array(pinnedTable).optional(),
});
export type Pin = z.infer<typeof pinSchema>;

const pinFields = {
  ...corpusFields,
  /** The id of the pin. */
  id: z.string(),
};

export const notebookRequests = {
  /** Lists the pins in a corpus's notebook, in order. */
  listPins: z.strictObject(corpusFields),
  /** Adds a pin at the end of a corpus's notebook. */
  addPin: z.strictObject({
    ...corpusFields,
    ...pinContent.shape,
    /** Calls to run now. The pin keeps all the rows of each, as `exportTable` would write them. */
    tables: z
      .array(
        z.strictObject({
          /** The name of a call that returns a list. */
          call: z.string(),
          /** That call's request. Its `offset` and `limit` are ignored. */
          request: z.record(z.string(), z.unknown()),
        }),
      )
      .default([]),
  }),
  /** Returns rows that a pin keeps, as they were when it was added. */
  pinRows: z.strictObject({
    ...pinFields,
    ...pageFields,
    /** An index into the pin's `tables`. */
    table: nonNegativeInteger.default(0),
  }),
  /** Replaces a pin's title and note. */
  editPin: z.strictObject({ ...pinFields, ...textFields }),
  /** Moves a pin within the notebook. */
  movePin: z.strictObject({
    ...pinFields,
    /** The pin's new index, from 0. */
    to: nonNegativeInteger,
  }),
  /** Removes a pin from the notebook. */
  removePin: z.strictObject(pinFields),
};

interface NotebookResults {
  listPins: Pin[];
  addPin: void;
  pinRows: {
    /** The headings of the columns. */
    header: string[];
    /** The number of rows in the whole table, regardless of `offset` and `limit`. */
    total: number;
    /** The cells of each row. */
    rows: PinnedCell[][];
  };
  editPin: void;
  movePin: void;
  removePin: void;
}

declare module "../../api" {
  interface FeatureApis {
    notebook: { requests: typeof notebookRequests; results: NotebookResults };
  }
}
