// The types of `window.carrel`. `npm run reference` generates this file from src/features/*/api.ts.

declare global {
  var carrel: Carrel;
}

export interface Carrel {
  /** Lists the annotation models that Carrel ships, and then the stored ones. */
  listAnnotators(request: Record<string, never>, options?: CallOptions): Promise<AnnotatorRow[]>;

  /** Trains an annotation model on about nine tenths of a treebank's sentences, scores it on the others, and stores it. */
  trainAnnotator(request: {
    /** The model's name, which no stored annotation model may have. It must be at most 200 characters long. */
    name: string;
    /** The treebank's CoNLL-U files, or archives of them. It must be at least 1 in length. */
    files: InputFile[];
    /** The ISO 639 code of its language. @default "" */
    language?: string;
    /** The people who annotated the treebank. It is shown wherever the model is offered or cited. @default "" */
    credit?: string;
    /** The treebank's licence. @default "" */
    licence?: string;
    /** The number of passes over the sentences. By default, that of Carrel's own models. It must be an integer, from 1 to 100. */
    epochs?: number;
  }, options?: CallOptions): Promise<AnnotatorRow>;

  /** Stores an annotation model from a file. */
  importAnnotator(request: {
    /** The result of `exportAnnotator`. */
    file: Blob;
    /** Its name. By default it is the name in the file, with a number if that is in use. It must be at most 200 characters long. */
    name?: string;
  }, options?: CallOptions): Promise<AnnotatorRow>;

  /** Returns a stored annotation model as a file. The file contains words and lemmas of its treebank. */
  exportAnnotator(request: {
    /** The name of a stored annotation model. It must be at most 200 characters long. */
    name: string;
  }, options?: CallOptions): Promise<Blob>;

  /** Deletes a stored annotation model. The corpora that it annotated keep their annotation. */
  deleteAnnotator(request: {
    /** The name of a stored annotation model. It must be at most 200 characters long. */
    name: string;
  }, options?: CallOptions): Promise<void>;

  /** Returns the tokens of the sentence around a word, with all their annotations. */
  sentenceTokens(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The id of the document. It must be an integer, at least 0. */
    documentId: number;
    /** The index of the word in the document, as in a concordance line. It must be an integer, at least 0. */
    position: number;
    /** The number of words from `position` that are marked as the node. It must be an integer, at least 0. @default 1 */
    length?: number;
  }, options?: CallOptions): Promise<SentenceTokens>;

  /** Times each kernel on the CPU and the GPU, on synthetic input of 16,384 items, then four times as many and so on, up to `largest` or until a run is slow. It accepts a software adapter. A progress report's `partial` is the result so far. */
  raceKernels(request: {
    /** The only kernel to time: "sort", "sortHits", "countWindows", "countNgrams", "countPairs", "rankPairs", "joinNgrams", "computeDistances", "sampleTopics", "word2vec" or "glove". By default all are timed. */
    operation?: string;
    /** The maximum input size, in items. It must be an integer, from 16,384 to 16,777,216. @default 4194304 */
    largest?: number;
  }, options?: CallOptions): Promise<KernelBenchmark>;

  /** Times whole jobs once on each backend, with the corpus's text already loaded, and stores nothing. It accepts a software adapter. A progress report's `partial` is the result so far. */
  raceJobs(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The jobs to time. It must be at least 1 in length. @default ["concordance","collocates","ngrams","cooccurrences","topics","word2vec"] */
    jobs?: ("collocates" | "concordance" | "cooccurrences" | "ngrams" | "topics" | "word2vec")[];
  }, options?: CallOptions): Promise<JobBenchmark>;

  /** Shows what cleaning rules would change in the original text of a corpus's first documents, up to a million characters or 5,000 documents. It stores nothing. */
  previewCleaning(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The rules, which would replace the corpus's own. It must be at most 100 in length. */
    cleaning: ({
      /** The text to find. It must be at most 1000 characters long. */
      pattern: string;
      /** Whether `pattern` is a regular expression, in which `^` and `$` match at each line. @default false */
      regex?: boolean;
      /** Whether `pattern` distinguishes letter case. @default true */
      matchCase?: boolean;
      /** Whether a match must not start or end inside a word. @default false */
      wholeWords?: boolean;
      /** Removes each match. */
      action: "remove";
    } | {
      /** The text to find. It must be at most 1000 characters long. */
      pattern: string;
      /** Whether `pattern` is a regular expression, in which `^` and `$` match at each line. @default false */
      regex?: boolean;
      /** Whether `pattern` distinguishes letter case. @default true */
      matchCase?: boolean;
      /** Whether a match must not start or end inside a word. @default false */
      wholeWords?: boolean;
      /** Replaces each match. */
      action: "replace";
      /** The new text. With `regex`, `$1` is the first group, `$$` a dollar sign and `\n` a line break. It must be at most 1000 characters long. */
      replacement: string;
    } | {
      /** Removes tags such as `<b>`, and keeps the text between them. */
      action: "strip-tags";
    })[];
  }, options?: CallOptions): Promise<CleaningPreview>;

  /** Returns the codes and the coders of a corpus, and the state of its history and backup. */
  codebook(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<Codebook>;

  /** Adds a code to the codebook. */
  createCode(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the code to nest it in, or "" for none. */
    parent?: string;
    /** Its colour, as "#rrggbb". */
    colour?: string;
    /** What the code means, and when to apply it. It must be at most 100000 characters long. */
    definition?: string;
    /** Any further notes on the code. It must be at most 100000 characters long. */
    memo?: string;
    /** Its name, which no other code may have. It must be at most 100 characters long. */
    name: string;
  }, options?: CallOptions): Promise<void>;

  /** Renames or moves a code, or changes its colour or notes. An absent field is unchanged. */
  editCode(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the code to nest it in, or "" for none. */
    parent?: string;
    /** Its colour, as "#rrggbb". */
    colour?: string;
    /** What the code means, and when to apply it. It must be at most 100000 characters long. */
    definition?: string;
    /** Any further notes on the code. It must be at most 100000 characters long. */
    memo?: string;
    /** The name of the code. It must be at most 100 characters long. */
    code: string;
    /** Its new name. It must be at most 100 characters long. */
    name?: string;
  }, options?: CallOptions): Promise<void>;

  /** Deletes a code and removes it from its passages. Its subcodes move up one level. */
  deleteCode(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the code. It must be at most 100 characters long. */
    code: string;
  }, options?: CallOptions): Promise<void>;

  /** Moves the passages, subcodes and notes of one code to another, and deletes the first. */
  mergeCodes(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the code that is deleted. It must be at most 100 characters long. */
    code: string;
    /** The name of the code that remains. It must be at most 100 characters long. */
    into: string;
  }, options?: CallOptions): Promise<void>;

  /** Gives passages a code, in addition to those that they have. A new name is added to the codebook. */
  codePassages(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the code. It must be at most 100 characters long. */
    code: string;
    /** The name of the coder, or "" for an unnamed one. It must be at most 100 characters long. @default "" */
    coder?: string;
    /** What to code for each hit or passage: its own words, or the sentences or paragraphs that they lie in. @default "node" */
    unit?: "node" | "paragraph" | "sentence";
    /** The passages. */
    passages: PassageAddress[];
    /** A note on each of these passages, which replaces the one that this coder gave it with this code. It must be at most 100000 characters long. */
    memo?: string;
  }, options?: CallOptions): Promise<CodingOutcome>;

  /** Removes one coder's code from passages. */
  uncodePassages(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the code. It must be at most 100 characters long. */
    code: string;
    /** The name of the coder, or "" for an unnamed one. It must be at most 100 characters long. @default "" */
    coder?: string;
    /** The passages, each with exactly the words that were coded. */
    passages: PassageAddress[];
  }, options?: CallOptions): Promise<void>;

  /** Gives a code to every line of a concordance. A new name is added to the codebook. */
  codeHits(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The text of the query. */
    query: string;
    /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. @default "simple" */
    syntax?: "category" | "cql" | "entity" | "simple";
    /** Whether a simple query distinguishes letter case. CQL has its own flags. @default false */
    matchCase?: boolean;
    /** Whether a simple query distinguishes accented letters from plain ones. @default true */
    matchAccents?: boolean;
    /** Whether each space-separated item of a simple query is a regular expression over one word. @default false */
    regex?: boolean;
    /** Whether punctuation in a simple query must also occur in the text. @default false */
    matchPunctuation?: boolean;
    /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. @default false */
    ignorePunctuation?: boolean;
    /** The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches. u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0. It must be from 0 to 3. */
    fuzzy?: number;
    /** Whether hits, windows and positions such as L5 stop at the end of a sentence. @default false */
    withinSentence?: boolean;
    /** Searches the text that a model of word vectors was trained on, instead of the current text. */
    vectors?: VectorsFilter;
    /** Keeps the hits whose first word a topic model assigned to this topic. With an empty query, every such word is a hit. */
    topic?: TopicFilter;
    /** Filters and samples. Each step applies to the hits that the previous step kept. @default [] */
    steps?: ({
      /** Filters the hits by their context. */
      near: ContextFilter;
    } | {
      /** Filters the hits by the value of a key. */
      only: KeyFilter;
    } | {
      /** Filters the hits in a parallel text by their translation. */
      aligned: AlignedFilter;
    } | {
      /** Keeps a random sample of this many hits. It must be an integer, at least 0. */
      sample: number;
      /** The random seed of that sample. It must be an integer, from 0 to 4,294,967,295. @default 1 */
      seed?: number;
    })[];
    /** Context filters, which apply before `sample`, `only` and `steps`. @default [] */
    near?: ContextFilter[];
    /** Keeps a random sample of this many hits, after `near` and before `only` and `steps`. It must be an integer, at least 0. */
    sample?: number;
    /** Key filters, which apply after `near` and `sample`, and before `steps`. @default [] */
    only?: KeyFilter[];
    /** The random seed for `sample` and `shuffle`. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** Labels that sorting and `only` use instead of the stored ones, so that labelling a line does not move it. */
    formerLabels?: LabelledLine[];
    /** The name of the code. It must be at most 100 characters long. */
    code: string;
    /** The name of the coder, or "" for an unnamed one. It must be at most 100 characters long. @default "" */
    coder?: string;
    /** What to code for each hit or passage: its own words, or the sentences or paragraphs that they lie in. @default "node" */
    unit?: "node" | "paragraph" | "sentence";
  }, options?: CallOptions): Promise<CodingOutcome>;

  /** Attributes all passages of one coder to another name. */
  renameCoder(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The coder's name, or "" for the unnamed coder. It must be at most 100 characters long. */
    coder: string;
    /** The new name. It must be at most 100 characters long. */
    to: string;
  }, options?: CallOptions): Promise<void>;

  /** Undoes the last change of the coding. Up to 100 changes can be undone, until a document is removed or replaced. */
  undoCoding(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `version` of the codebook. If it is given, the call rejects when the coding has changed since. */
    version?: string;
  }, options?: CallOptions): Promise<void>;

  /** Repeats the change that was last undone. */
  redoCoding(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `version` of the codebook. If it is given, the call rejects when the coding has changed since. */
    version?: string;
  }, options?: CallOptions): Promise<void>;

  /** Counts the passages, words and documents of each code, together with those of its subcodes. */
  codeCounts(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
  }, options?: CallOptions): Promise<{
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** A row for each code, in the order of the codebook. */
    rows: CodeCountRow[];
    /** The number of rows. */
    total: number;
  }>;

  /** Lists the coded passages that start in a scope, in text order, with a row for each code and coder. */
  codedPassages(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** Only the passages of this code and its subcodes. It must be at most 100 characters long. */
    code?: string;
    /** Only the passages of this coder. It must be at most 100 characters long. */
    coder?: string;
  }, options?: CallOptions): Promise<{
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The requested rows. */
    rows: CodedPassageRow[];
    /** The number of rows in the whole list. */
    total: number;
  }>;

  /** Returns the coded passages that overlap a part of a document, without their text. */
  documentCoding(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The id of the document. It must be an integer, at least 0. */
    document: number;
    /** The position of the part's first word. It must be an integer, at least 0. @default 0 */
    from?: number;
    /** The length of the part in words. By default, it reaches the end of the document. It must be an integer, at least 0. */
    words?: number;
  }, options?: CallOptions): Promise<CodedRange[]>;

  /** Lists the coded passages whose text is not in the corpus. Importing that text attaches them again. */
  detachedPassages(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
  }, options?: CallOptions): Promise<{
    /** The requested rows. */
    rows: DetachedPassageRow[];
    /** The number of rows in the whole list. */
    total: number;
  }>;

  /** Deletes all detached passages. */
  deleteDetachedPassages(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<void>;

  /** Returns the coding as a file. */
  exportCoding(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** "carrel" is the codebook with one coder's passages, for `mergeCoding`. "qdpx" is a REFI-QDA project with the coded documents, and "qdc" a REFI-QDA codebook. @default "carrel" */
    format?: "carrel" | "qdc" | "qdpx";
    /** For "carrel", the coder whose passages the file has. It must be at most 100 characters long. @default "" */
    coder?: string;
  }, options?: CallOptions): Promise<Blob>;

  /** Adds the codes and passages of a coding file. Codes are matched by name, and documents by their text and name. */
  mergeCoding(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** A file from `exportCoding` in the format "carrel". */
    file: Blob;
    /** The coder to attribute its passages to. By default, the one that the file names. It must be at most 100 characters long. */
    coder?: string;
    /** What happens if the corpus has passages of that coder: the call rejects, deletes them first, or adds to them. @default "reject" */
    onConflict?: "add" | "reject" | "replace";
  }, options?: CallOptions): Promise<MergeReport>;

  /** Measures how far two coders agree, with Cohen's κ and Krippendorff's α. */
  codingAgreement(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The names of the two coders. It must be from 2 to 2 in length. */
    coders: [string, string];
    /** What the coders are compared on. A word, sentence, paragraph or document has a code if any of its words has. With "passage", the units are the passages that both coded with exactly the same words, such as concordance lines. @default "sentence" */
    unit?: "document" | "paragraph" | "passage" | "sentence" | "word";
    /** Whether to compare all documents of the scope. By default, only those in which both have coded something count. @default false */
    allDocuments?: boolean;
  }, options?: CallOptions): Promise<CodingAgreement>;

  /** Lists the passages on which two coders differ, in text order. */
  codingDisagreements(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The names of the two coders. It must be from 2 to 2 in length. */
    coders: [string, string];
    /** What the coders are compared on. A word, sentence, paragraph or document has a code if any of its words has. With "passage", the units are the passages that both coded with exactly the same words, such as concordance lines. @default "sentence" */
    unit?: "document" | "paragraph" | "passage" | "sentence" | "word";
    /** Whether to compare all documents of the scope. By default, only those in which both have coded something count. @default false */
    allDocuments?: boolean;
    /** Only the passages to which exactly one of them gave this code or a subcode. It must be at most 100 characters long. */
    code?: string;
  }, options?: CallOptions): Promise<{
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The requested rows. */
    rows: DisagreementRow[];
    /** The number of rows in the whole list. */
    total: number;
  }>;

  /** Returns the hits of a query as lines of text with their context, in corpus order unless they are sorted. */
  concordance(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The text of the query. */
    query: string;
    /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. @default "simple" */
    syntax?: "category" | "cql" | "entity" | "simple";
    /** Whether a simple query distinguishes letter case. CQL has its own flags. @default false */
    matchCase?: boolean;
    /** Whether a simple query distinguishes accented letters from plain ones. @default true */
    matchAccents?: boolean;
    /** Whether each space-separated item of a simple query is a regular expression over one word. @default false */
    regex?: boolean;
    /** Whether punctuation in a simple query must also occur in the text. @default false */
    matchPunctuation?: boolean;
    /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. @default false */
    ignorePunctuation?: boolean;
    /** The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches. u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0. It must be from 0 to 3. */
    fuzzy?: number;
    /** Whether hits, windows and positions such as L5 stop at the end of a sentence. @default false */
    withinSentence?: boolean;
    /** Searches the text that a model of word vectors was trained on, instead of the current text. */
    vectors?: VectorsFilter;
    /** Keeps the hits whose first word a topic model assigned to this topic. With an empty query, every such word is a hit. */
    topic?: TopicFilter;
    /** Filters and samples. Each step applies to the hits that the previous step kept. @default [] */
    steps?: ({
      /** Filters the hits by their context. */
      near: ContextFilter;
    } | {
      /** Filters the hits by the value of a key. */
      only: KeyFilter;
    } | {
      /** Filters the hits in a parallel text by their translation. */
      aligned: AlignedFilter;
    } | {
      /** Keeps a random sample of this many hits. It must be an integer, at least 0. */
      sample: number;
      /** The random seed of that sample. It must be an integer, from 0 to 4,294,967,295. @default 1 */
      seed?: number;
    })[];
    /** Context filters, which apply before `sample`, `only` and `steps`. @default [] */
    near?: ContextFilter[];
    /** Keeps a random sample of this many hits, after `near` and before `only` and `steps`. It must be an integer, at least 0. */
    sample?: number;
    /** Key filters, which apply after `near` and `sample`, and before `steps`. @default [] */
    only?: KeyFilter[];
    /** The random seed for `sample` and `shuffle`. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** Labels that sorting and `only` use instead of the stored ones, so that labelling a line does not move it. */
    formerLabels?: LabelledLine[];
    /** The sort levels. A string such as "R1" is short for `{ by: "R1" }`. Words are compared in the language's alphabetical order, ignoring case, and a position outside the document sorts first. It must be at most 3 in length. */
    sort?: (string | SortLevel)[];
    /** Whether lines that tie in the sort are in random order instead of corpus order. @default false */
    shuffle?: boolean;
    /** The number of words to return on each side of the node. It must be an integer, from 0 to 200. @default 10 */
    context?: number;
    /** In a parallel text, returns only the aligned segments in this `language`. By default, all of them. */
    alignedLanguage?: string;
  }, options?: CallOptions): Promise<Concordance>;

  /** Counts hits by the value of a key, most frequent first. The filter `only: [{ by, value }]` selects a row's lines. */
  breakdown(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The text of the query. */
    query: string;
    /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. @default "simple" */
    syntax?: "category" | "cql" | "entity" | "simple";
    /** Whether a simple query distinguishes letter case. CQL has its own flags. @default false */
    matchCase?: boolean;
    /** Whether a simple query distinguishes accented letters from plain ones. @default true */
    matchAccents?: boolean;
    /** Whether each space-separated item of a simple query is a regular expression over one word. @default false */
    regex?: boolean;
    /** Whether punctuation in a simple query must also occur in the text. @default false */
    matchPunctuation?: boolean;
    /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. @default false */
    ignorePunctuation?: boolean;
    /** The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches. u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0. It must be from 0 to 3. */
    fuzzy?: number;
    /** Whether hits, windows and positions such as L5 stop at the end of a sentence. @default false */
    withinSentence?: boolean;
    /** Searches the text that a model of word vectors was trained on, instead of the current text. */
    vectors?: VectorsFilter;
    /** Keeps the hits whose first word a topic model assigned to this topic. With an empty query, every such word is a hit. */
    topic?: TopicFilter;
    /** Filters and samples. Each step applies to the hits that the previous step kept. @default [] */
    steps?: ({
      /** Filters the hits by their context. */
      near: ContextFilter;
    } | {
      /** Filters the hits by the value of a key. */
      only: KeyFilter;
    } | {
      /** Filters the hits in a parallel text by their translation. */
      aligned: AlignedFilter;
    } | {
      /** Keeps a random sample of this many hits. It must be an integer, at least 0. */
      sample: number;
      /** The random seed of that sample. It must be an integer, from 0 to 4,294,967,295. @default 1 */
      seed?: number;
    })[];
    /** Context filters, which apply before `sample`, `only` and `steps`. @default [] */
    near?: ContextFilter[];
    /** Keeps a random sample of this many hits, after `near` and before `only` and `steps`. It must be an integer, at least 0. */
    sample?: number;
    /** Key filters, which apply after `near` and `sample`, and before `steps`. @default [] */
    only?: KeyFilter[];
    /** The random seed for `sample` and `shuffle`. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** Labels that sorting and `only` use instead of the stored ones, so that labelling a line does not move it. */
    formerLabels?: LabelledLine[];
    /** The key: "L1" to "L10", "R1" to "R10", "node", "left", "right", "document", "label", a field, a span attribute or a labelled token. @default "node" */
    by?: string | FieldReference | TokenReference;
    /** The attribute that is read at a word position. By default, the scope's attribute. It must be at most 200 characters long. */
    attribute?: string;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** The value of the key. */
      value: string;
      /** The number of hits with that value. */
      count: number;
      /** Their proportion of all hits, from 0 to 1. */
      share: number;
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Returns the distribution of the hits within each document that has any. */
  plot(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The text of the query. */
    query: string;
    /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. @default "simple" */
    syntax?: "category" | "cql" | "entity" | "simple";
    /** Whether a simple query distinguishes letter case. CQL has its own flags. @default false */
    matchCase?: boolean;
    /** Whether a simple query distinguishes accented letters from plain ones. @default true */
    matchAccents?: boolean;
    /** Whether each space-separated item of a simple query is a regular expression over one word. @default false */
    regex?: boolean;
    /** Whether punctuation in a simple query must also occur in the text. @default false */
    matchPunctuation?: boolean;
    /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. @default false */
    ignorePunctuation?: boolean;
    /** The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches. u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0. It must be from 0 to 3. */
    fuzzy?: number;
    /** Whether hits, windows and positions such as L5 stop at the end of a sentence. @default false */
    withinSentence?: boolean;
    /** Searches the text that a model of word vectors was trained on, instead of the current text. */
    vectors?: VectorsFilter;
    /** Keeps the hits whose first word a topic model assigned to this topic. With an empty query, every such word is a hit. */
    topic?: TopicFilter;
    /** Filters and samples. Each step applies to the hits that the previous step kept. @default [] */
    steps?: ({
      /** Filters the hits by their context. */
      near: ContextFilter;
    } | {
      /** Filters the hits by the value of a key. */
      only: KeyFilter;
    } | {
      /** Filters the hits in a parallel text by their translation. */
      aligned: AlignedFilter;
    } | {
      /** Keeps a random sample of this many hits. It must be an integer, at least 0. */
      sample: number;
      /** The random seed of that sample. It must be an integer, from 0 to 4,294,967,295. @default 1 */
      seed?: number;
    })[];
    /** Context filters, which apply before `sample`, `only` and `steps`. @default [] */
    near?: ContextFilter[];
    /** Keeps a random sample of this many hits, after `near` and before `only` and `steps`. It must be an integer, at least 0. */
    sample?: number;
    /** Key filters, which apply after `near` and `sample`, and before `steps`. @default [] */
    only?: KeyFilter[];
    /** The random seed for `sample` and `shuffle`. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** Labels that sorting and `only` use instead of the stored ones, so that labelling a line does not move it. */
    formerLabels?: LabelledLine[];
    /** The number of equal parts that each document is divided into. It must be an integer, from 1 to 1,000. @default 200 */
    bins?: number;
    /** The order of the rows: corpus order, or descending by the number of hits or by hits per word. @default "document" */
    sortBy?: "document" | "hits" | "rate";
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: PlotRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Returns the words that follow or precede the hits, as a tree. `only` filters on R1, R2… or L1, L2… select a branch's lines. */
  wordTree(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The text of the query. */
    query: string;
    /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. @default "simple" */
    syntax?: "category" | "cql" | "entity" | "simple";
    /** Whether a simple query distinguishes letter case. CQL has its own flags. @default false */
    matchCase?: boolean;
    /** Whether a simple query distinguishes accented letters from plain ones. @default true */
    matchAccents?: boolean;
    /** Whether each space-separated item of a simple query is a regular expression over one word. @default false */
    regex?: boolean;
    /** Whether punctuation in a simple query must also occur in the text. @default false */
    matchPunctuation?: boolean;
    /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. @default false */
    ignorePunctuation?: boolean;
    /** The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches. u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0. It must be from 0 to 3. */
    fuzzy?: number;
    /** Whether hits, windows and positions such as L5 stop at the end of a sentence. @default false */
    withinSentence?: boolean;
    /** Searches the text that a model of word vectors was trained on, instead of the current text. */
    vectors?: VectorsFilter;
    /** Keeps the hits whose first word a topic model assigned to this topic. With an empty query, every such word is a hit. */
    topic?: TopicFilter;
    /** Filters and samples. Each step applies to the hits that the previous step kept. @default [] */
    steps?: ({
      /** Filters the hits by their context. */
      near: ContextFilter;
    } | {
      /** Filters the hits by the value of a key. */
      only: KeyFilter;
    } | {
      /** Filters the hits in a parallel text by their translation. */
      aligned: AlignedFilter;
    } | {
      /** Keeps a random sample of this many hits. It must be an integer, at least 0. */
      sample: number;
      /** The random seed of that sample. It must be an integer, from 0 to 4,294,967,295. @default 1 */
      seed?: number;
    })[];
    /** Context filters, which apply before `sample`, `only` and `steps`. @default [] */
    near?: ContextFilter[];
    /** Keeps a random sample of this many hits, after `near` and before `only` and `steps`. It must be an integer, at least 0. */
    sample?: number;
    /** Key filters, which apply after `near` and `sample`, and before `steps`. @default [] */
    only?: KeyFilter[];
    /** The random seed for `sample` and `shuffle`. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** Labels that sorting and `only` use instead of the stored ones, so that labelling a line does not move it. */
    formerLabels?: LabelledLine[];
    /** Whether the tree has the words after the hits ("right") or before them ("left"). @default "right" */
    side?: "left" | "right";
    /** The maximum depth of the tree, in words. It must be an integer, from 1 to 10. @default 4 */
    depth?: number;
    /** The maximum number of children of each branch. The most frequent are returned. It must be an integer, from 1 to 100. @default 8 */
    branches?: number;
  }, options?: CallOptions): Promise<{
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The root of the tree, whose `word` is the query and whose `count` is the number of hits. */
    root: WordTreeNode;
  }>;

  /** Returns the most frequent words that start with `prefix`. */
  suggest(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The start of the word, in any letter case. */
    prefix: string;
    /** The maximum number of words to return. It must be an integer, at least 0. @default 8 */
    limit?: number;
  }, options?: CallOptions): Promise<{
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The matching words, most frequent first. */
    rows: {
      /** The word. */
      word: string;
      /** Its frequency in the scope. */
      count: number;
    }[];
  }>;

  /** Sets or removes the label of concordance lines, which is the code on exactly their node. */
  setLabel(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The lines to label. Without `length`, an entry means every line whose node starts at `position`. */
    lines: {
      /** The id of the line's document. It must be an integer, at least 0. */
      documentId: number;
      /** The position of the node's first word in the document, from 0. It must be an integer, at least 0. */
      position: number;
      /** The length of the node, in words. It must be an integer, at least 1. */
      length?: number;
    }[];
    /** The name of a code, which is created if necessary, several codes joined by " + ", or "" to remove the label. It must be at most 100 characters long. */
    label: string;
    /** The coder's name. If it is given, the codes of other named coders remain. It must be at most 100 characters long. */
    coder?: string;
  }, options?: CallOptions): Promise<void>;

  /** Changes the given compute settings until the page is closed. */
  configure(request: {
    /** Where computations run. "auto", the initial setting, chooses for each operation. "gpu" uses the GPU for inputs of any size, accepts a software adapter, and rejects if there is no adapter. */
    backend?: "auto" | "cpu" | "gpu";
    /** The number of CPU threads. Initially there is one for each core. It must be an integer, from 1 to 64. */
    threads?: number;
    /** The memory budget for caches and batches, in megabytes. It is initially 512, or less on a machine with under 8 GB. Results do not depend on it. It must be an integer, from 16 to 16,384. */
    memoryMB?: number;
  }, options?: CallOptions): Promise<void>;

  /** Returns the compute settings and the hardware in use. */
  system(request: Record<string, never>, options?: CallOptions): Promise<SystemInfo>;

  /** Returns the summary of every stored corpus. */
  listCorpora(request: Record<string, never>, options?: CallOptions): Promise<CorpusSummary[]>;

  /** Returns the summary of one corpus. */
  summary(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Renames a corpus, and returns its summary. */
  renameCorpus(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The new name, which no other corpus may have. It must be at most 200 characters long. */
    to: string;
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Deletes a corpus with its models, subcorpora, labels and notebook. */
  deleteCorpus(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `id` in the corpus's summary. If it is given, the call rejects when the name now refers to another corpus, as it can after a deletion in another tab. */
    corpusId?: string;
  }, options?: CallOptions): Promise<void>;

  /** Splits the stored text into words again, with other rules or lists. Document ids, metadata, subcorpora and labels are preserved. */
  changeRules(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The word rules to change. @default {} */
    rules?: RuleChanges;
    /** The spelling and lemma lists to change. @default {} */
    lists?: ListChanges;
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Returns a corpus's stop list. */
  stopWords(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<StopList>;

  /** Replaces a corpus's stop list, and returns the new list. */
  setStopWords(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The stop words. A string is split at spaces, commas and semicolons. Without this field, the language's default list is restored. */
    words?: string[];
  }, options?: CallOptions): Promise<StopList>;

  /** Returns the size of a scope and the richness of its vocabulary. */
  overview(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
  }, options?: CallOptions): Promise<Overview>;

  /** Returns, for each document, the words with the highest log-likelihood against the other documents in the scope. Stop words are excluded. */
  distinctiveWords(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The maximum number of words for each document. It must be an integer, from 1 to 100. @default 8 */
    words?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** The id of the document. */
      documentId: number;
      /** The document's short name for display. */
      title: string;
      /** The document's distinctive words, by descending log-likelihood. */
      words: {
        /** The word. */
        word: string;
        /** Its frequency in the document. */
        count: number;
      }[];
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Returns the word list, with each word's frequency and dispersion. */
  words(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** Whether to hide rows that are a stop word, or that start or end with one. Counts and sizes do not change. @default false */
    hideStopWords?: boolean;
    /** Counts only the tokens that have one of these tags, as written, in the `pos` column. The number of words in the scope, the windows and a query's hits do not change. It must be at least 1 in length. */
    partsOfSpeech?: string[];
    /** The minimum frequency of a listed word. It must be an integer, at least 1. @default 1 */
    minCount?: number;
    /** Lists only words that contain this text, in any letter case. */
    filter?: string;
    /** The column to sort by. Words are in alphabetical order, and numbers in descending order. @default "count" */
    sortBy?: "count" | "dp" | "dpNorm" | "juilland" | "range" | "word";
    /** Whether to reverse the order. @default false */
    reverse?: boolean;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: WordRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Returns the n-grams, most frequent first and then in alphabetical order. */
  ngrams(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** Whether to hide rows that are a stop word, or that start or end with one. Counts and sizes do not change. @default false */
    hideStopWords?: boolean;
    /** The number of words in an n-gram. It must be an integer, from 1 to 8. */
    n: number;
    /** The minimum frequency of a listed n-gram. It must be an integer, at least 1. @default 2 */
    minCount?: number;
    /** Whether to exclude n-grams that cross the end of a sentence. @default false */
    withinSentence?: boolean;
    /** Lists only the n-grams that contain this word (clusters). */
    containing?: string;
    /** Where in the n-gram the word in `containing` must be. @default "anywhere" */
    at?: "anywhere" | "end" | "start";
    /** The position, from 0, at which any word may occur (frames). N-grams that differ only there are counted together. It must be an integer, at least 0. */
    openSlot?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: NgramRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Returns the words that occur in a window around a query's hits, with measures of association. */
  collocates(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The text of the query. */
    query: string;
    /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. @default "simple" */
    syntax?: "category" | "cql" | "entity" | "simple";
    /** Whether a simple query distinguishes letter case. CQL has its own flags. @default false */
    matchCase?: boolean;
    /** Whether a simple query distinguishes accented letters from plain ones. @default true */
    matchAccents?: boolean;
    /** Whether each space-separated item of a simple query is a regular expression over one word. @default false */
    regex?: boolean;
    /** Whether punctuation in a simple query must also occur in the text. @default false */
    matchPunctuation?: boolean;
    /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. @default false */
    ignorePunctuation?: boolean;
    /** The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches. u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0. It must be from 0 to 3. */
    fuzzy?: number;
    /** Whether hits, windows and positions such as L5 stop at the end of a sentence. @default false */
    withinSentence?: boolean;
    /** Searches the text that a model of word vectors was trained on, instead of the current text. */
    vectors?: VectorsFilter;
    /** Keeps the hits whose first word a topic model assigned to this topic. With an empty query, every such word is a hit. */
    topic?: TopicFilter;
    /** Whether to hide rows that are a stop word, or that start or end with one. Counts and sizes do not change. @default false */
    hideStopWords?: boolean;
    /** Counts only the tokens that have one of these tags, as written, in the `pos` column. The number of words in the scope, the windows and a query's hits do not change. It must be at least 1 in length. */
    partsOfSpeech?: string[];
    /** Filters and samples. Each step applies to the hits that the previous step kept. @default [] */
    steps?: ({
      /** Filters the hits by their context. */
      near: ContextFilter;
    } | {
      /** Filters the hits by the value of a key. */
      only: KeyFilter;
    } | {
      /** Filters the hits in a parallel text by their translation. */
      aligned: AlignedFilter;
    } | {
      /** Keeps a random sample of this many hits. It must be an integer, at least 0. */
      sample: number;
      /** The random seed of that sample. It must be an integer, from 0 to 4,294,967,295. @default 1 */
      seed?: number;
    })[];
    /** Context filters, which apply before `sample`, `only` and `steps`. @default [] */
    near?: ContextFilter[];
    /** Keeps a random sample of this many hits, after `near` and before `only` and `steps`. It must be an integer, at least 0. */
    sample?: number;
    /** Key filters, which apply after `near` and `sample`, and before `steps`. @default [] */
    only?: KeyFilter[];
    /** The random seed for `sample` and `shuffle`. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** Labels that sorting and `only` use instead of the stored ones, so that labelling a line does not move it. */
    formerLabels?: LabelledLine[];
    /** The number of words before a hit that are in its window. It must be an integer, from 0 to 200. @default 5 */
    before?: number;
    /** The number of words after a hit that are in its window. It must be an integer, from 0 to 200. @default 5 */
    after?: number;
    /** Whether a token in the windows of several hits counts "once", or once for each hit ("pairs"), as in CQPweb. @default "once" */
    overlap?: "once" | "pairs";
    /** Whether the expected count accounts for the window's size. Sketch Engine's does not. @default true */
    windowTerm?: boolean;
    /** The minimum `count` of a listed word. The default is 5, or 1 if `sortBy` is "count". It must be an integer, at least 1. */
    minCount?: number;
    /** The column to sort by, in descending order. @default "logDice" */
    sortBy?: "count" | "deltaP" | "deltaPBack" | "frequency" | "logDice" | "logLikelihood" | "mi" | "mi3" | "t" | "z";
    /** Whether each row also has `positions`, its counts by position in the window. @default false */
    byPosition?: boolean;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: CollocateRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The number of hits of the query. */
    hits: number;
  }>;

  /** Returns the collocates of two queries, in descending order of the first logDice minus the second. */
  compareCollocates(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** Whether to hide rows that are a stop word, or that start or end with one. Counts and sizes do not change. @default false */
    hideStopWords?: boolean;
    /** Counts only the tokens that have one of these tags, as written, in the `pos` column. The number of words in the scope, the windows and a query's hits do not change. It must be at least 1 in length. */
    partsOfSpeech?: string[];
    /** The number of words before a hit that are in its window. It must be an integer, from 0 to 200. @default 5 */
    before?: number;
    /** The number of words after a hit that are in its window. It must be an integer, from 0 to 200. @default 5 */
    after?: number;
    /** Whether a token in the windows of several hits counts "once", or once for each hit ("pairs"), as in CQPweb. @default "once" */
    overlap?: "once" | "pairs";
    /** Whether the expected count accounts for the window's size. Sketch Engine's does not. @default true */
    windowTerm?: boolean;
    /** The first query. */
    first: Search;
    /** The second query. */
    second: Search;
    /** The minimum count of a collocate in the windows of the query that it is taken from. It must be an integer, at least 1. @default 5 */
    minCount?: number;
    /** The number of collocates to take from each query, by highest logDice. It must be an integer, at least 1. @default 30 */
    each?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: ComparedCollocateRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Returns the cells of GloVe's co-occurrence matrix, by descending weight. Each pair of tokens at a distance d ≤ `window` adds 1/d, once, to its unordered pair of words. */
  cooccurrences(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** Whether to hide rows that are a stop word, or that start or end with one. Counts and sizes do not change. @default false */
    hideStopWords?: boolean;
    /** The maximum distance between the two words of a pair. It must be an integer, from 1 to 20. @default 10 */
    window?: number;
    /** Words with a lower frequency are removed from the text before pairs are counted. It must be an integer, at least 1. @default 5 */
    minCount?: number;
    /** Lists only the pairs of this word, with it as `a`. */
    word?: string;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** One word of the pair. */
      a: string;
      /** The other word. */
      b: string;
      /** The sum of 1 / distance over the pair's occurrences. */
      weight: number;
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Returns the words or n-grams that are significantly more frequent in the scope than in a reference. */
  keywords(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** Whether to hide rows that are a stop word, or that start or end with one. Counts and sizes do not change. @default false */
    hideStopWords?: boolean;
    /** Counts only the tokens that have one of these tags, as written, in the `pos` column. The number of words in the scope, the windows and a query's hits do not change. It must be at least 1 in length. */
    partsOfSpeech?: string[];
    /** The reference: the "rest" of the corpus, a scope of this or another corpus, or a frequency list. @default "rest" */
    against?: "rest" | {
      /** The name of the reference corpus. By default, the request's corpus. It must be at most 200 characters long. */
      corpus?: string;
      /** The reference's documents, by default all. The attribute and pieces are those of the request's scope. */
      scope?: Scope;
    } | {
      /** A file with a column of words and a column of counts. */
      list: InputFile;
    };
    /** Whether to list the reference's keywords instead. The columns of the target and the reference are swapped too. @default false */
    swap?: boolean;
    /** The number of words in an item. Above 1, the call lists key n-grams. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** The minimum `count` of a listed item. It must be an integer, at least 1. @default 5 */
    minCount?: number;
    /** The minimum `range` of a listed item. The default is the square root of the number of the target's documents, rounded up, and at most 5. It does not apply if the target is a frequency list. It must be an integer, at least 1. */
    minRange?: number;
    /** Whether to hide the items that contain a proper name. Counts and sizes do not change. @default false */
    hideNames?: boolean;
    /** The test that an item must pass. The last two compare documents, and need at least two on each side. @default "logLikelihood" */
    test?: "logLikelihood" | "textDispersion" | "welchT";
    /** The significance level of `test`, as a critical value of the log-likelihood. 15.13 corresponds to p < 0.0001. Welch's t must reach the same p. It must be at least 0. @default 15.13 */
    threshold?: number;
    /** The column to sort by, in descending order. @default "logRatio" */
    sortBy?: "chiSquared" | "count" | "logLikelihood" | "logLikelihood2" | "logRatio" | "percentDiff" | "simpleMaths" | "textDispersion" | "welchT" | "zeta";
    /** The number of words in a segment for `zeta`. The default is 3,000, or less if that would leave out more than a fifth of the words of either side. It must be an integer, at least 10. */
    segmentSize?: number;
  }, options?: CallOptions): Promise<KeywordsResult>;

  /** Returns the frequency of queries in groups of text, such as by year, by act or by position in documents. */
  trends(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute to group by. Without it, each document or each `span` is a group. */
    field?: string;
    /** The kind of span or type of division, such as "speech" or "act". `field` is then one of its attributes. */
    span?: string;
    /** Groups by position instead of by `field`: each document is divided into this many parts of equal length. It must be an integer, from 2 to 100. */
    parts?: number;
    /** The width of a group of numbers, or of dates in years, or else "month" or "day". "auto" chooses a round width that suits the values. It has no effect on a text field. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Divides every group further, into one series for each value of a second field or span attribute. */
    seriesBy?: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** The queries to count. It must be from 1 to 12 in length. */
    searches: Search[];
  }, options?: CallOptions): Promise<Trends>;

  /** Counts categories in each document. */
  categoryDocuments(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** What to count. It must be from 1 to 1,000 in length. */
    series: NamedSearch[];
    /** The index of the series by whose rate the documents are sorted, highest first. By default, corpus order. It must be an integer, at least 0. */
    sortBy?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** An identifier that is stable while the document is in the corpus, and is never reused. */
      id: number;
      /** The file's path, followed by `#` and the part's name if the file has several documents. */
      name: string;
      /** A short name for display. */
      title: string;
      /** The number of words. */
      words: number;
      /** The document's values by field name. Dates are YYYY, YYYY-MM or YYYY-MM-DD. Empty fields are absent. */
      metadata: Record<string, string | number>;
      /** One value for each series. `words` counts only the document's words in scope. */
      values: SeriesValue[];
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Counts and scores categories in groups of text, and tests whether the groups' documents differ. */
  categoryTable(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute to group by. Without it, each document or each `span` is a group. */
    field?: string;
    /** The kind of span or type of division, such as "speech" or "act". `field` is then one of its attributes. */
    span?: string;
    /** Groups by position instead of by `field`: each document is divided into this many parts of equal length. It must be an integer, from 2 to 100. */
    parts?: number;
    /** The width of a group of numbers, or of dates in years, or else "month" or "day". "auto" chooses a round width that suits the values. It has no effect on a text field. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** What to count. It must be from 1 to 1,000 in length. */
    series: NamedSearch[];
  }, options?: CallOptions): Promise<CategoryTable>;

  /** Lists the pairs of categories that share a passage. */
  categoryCooccurrence(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** What to count. It must be from 1 to 1,000 in length. */
    series: NamedSearch[];
    /** The passages: sentences ("s"), paragraphs ("p") or documents. @default "s" */
    unit?: "document" | "p" | "s";
    /** The column to sort by, highest first. @default "passages" */
    sortBy?: "jaccard" | "passages" | "ratio";
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: CategoryPair[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Lists a corpus's dictionaries with the names of their categories, oldest first. */
  listDictionaries(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<{
    /** The name of the dictionary. */
    name: string;
    /** A hash that is equal for two dictionaries with the same categories, entries and options. */
    fingerprint: string;
    /** The number of categories, at all levels. */
    categoryCount: number;
    /** The number of entries, with exclusions. */
    entryCount: number;
    /** The names by which a search refers to its categories, such as "Themes/War/Navy". */
    categories: string[];
    /** The paths of the same categories. */
    paths: string[][];
  }[]>;

  /** Returns a dictionary's categories and entries. */
  getDictionary(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the dictionary. It must be at most 200 characters long. */
    dictionary: string;
  }, options?: CallOptions): Promise<{
    /** The name of the dictionary. */
    name: string;
    /** A hash that is equal for two dictionaries with the same categories, entries and options. */
    fingerprint: string;
    /** The number of categories, at all levels. */
    categoryCount: number;
    /** The number of entries, with exclusions. */
    entryCount: number;
    /** The categories and options. */
    content: Dictionary;
  }>;

  /** Stores a new dictionary with a corpus. With the `content` that `getDictionary` returns, it copies one. */
  createDictionary(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the dictionary. It must be at most 200 characters long. */
    dictionary: string;
    /** Its categories and options. By default, it is empty. @default {} */
    content?: Dictionary;
  }, options?: CallOptions): Promise<DictionarySummary>;

  /** Applies edits to a dictionary as it is stored at that moment: all of them or, if one fails, none. */
  editDictionary(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the dictionary. It must be at most 200 characters long. */
    dictionary: string;
    /** The edits, in order. */
    edits: ({
      /** The path of the category. It must be from 1 to 20 in length. */
      path: string[];
      /** Adds entries to a category, and creates it if necessary. An entry with the same text is replaced, but keeps its weight if none is given. */
      kind: "add";
      /** The entries. @default [] */
      entries?: DictionaryEntry[];
    } | {
      /** The path of the category. It must be from 1 to 20 in length. */
      path: string[];
      /** Replaces an entry. */
      kind: "replaceEntry";
      /** The text of the old entry. */
      text: string;
      /** The new entry. */
      entry: DictionaryEntry;
    } | {
      /** The path of the category. It must be from 1 to 20 in length. */
      path: string[];
      /** Deletes entries. */
      kind: "deleteEntries";
      /** Their texts. */
      texts: string[];
    } | {
      /** The path of the category. It must be from 1 to 20 in length. */
      path: string[];
      /** Renames a category, or moves it with its subcategories. */
      kind: "moveCategory";
      /** Its new path, which must be unused. It must be from 1 to 20 in length. */
      to: string[];
    } | {
      /** The path of the category. It must be from 1 to 20 in length. */
      path: string[];
      /** Deletes a category with its subcategories. */
      kind: "deleteCategory";
    } | {
      /** Changes how entries are matched. */
      kind: "setOptions";
      /** The new `attribute` of the dictionary. */
      attribute?: string;
      /** Its new `matchCase`. */
      matchCase?: boolean;
    } | {
      /** Replaces the whole dictionary. */
      kind: "replace";
      /** The new content. */
      content: Dictionary;
      /** The `fingerprint` that the dictionary must have, so that another tab's edit is not overwritten. */
      fingerprint: string;
    })[];
  }, options?: CallOptions): Promise<{
    /** The name of the dictionary. */
    name: string;
    /** A hash that is equal for two dictionaries with the same categories, entries and options. */
    fingerprint: string;
    /** The number of categories, at all levels. */
    categoryCount: number;
    /** The number of entries, with exclusions. */
    entryCount: number;
    /** The content before the edits, with which a "replace" edit undoes them. */
    previous: Dictionary;
  }>;

  /** Renames a dictionary. Searches that use its old name then fail. */
  renameDictionary(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the dictionary. It must be at most 200 characters long. */
    dictionary: string;
    /** The new name. It must be at most 200 characters long. */
    name: string;
  }, options?: CallOptions): Promise<void>;

  /** Deletes a dictionary. */
  deleteDictionary(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the dictionary. It must be at most 200 characters long. */
    dictionary: string;
  }, options?: CallOptions): Promise<void>;

  /** Stores a new dictionary from a table (CSV or TSV), a list of words, a LIWC .dic file or quanteda's YAML. */
  importDictionary(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The file. */
    file: InputFile;
    /** The name of the dictionary. By default, the file's name, with a number if that is in use. It must be at most 200 characters long. */
    dictionary?: string;
  }, options?: CallOptions): Promise<{
    /** The name of the dictionary. */
    name: string;
    /** A hash that is equal for two dictionaries with the same categories, entries and options. */
    fingerprint: string;
    /** The number of categories, at all levels. */
    categoryCount: number;
    /** The number of entries, with exclusions. */
    entryCount: number;
    /** How the file was interpreted, and what was left out. */
    notes: string[];
  }>;

  /** Writes a dictionary as a file. Only CSV holds everything. */
  exportDictionary(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the dictionary. It must be at most 200 characters long. */
    dictionary: string;
    /** CSV, LIWC's format or quanteda's YAML. @default "csv" */
    format?: "csv" | "dic" | "yml";
  }, options?: CallOptions): Promise<{
    /** The file. */
    file: Blob;
    /** What the format cannot hold. */
    notes: string[];
  }>;

  /** Counts the hits of every category and entry of a dictionary. */
  countDictionary(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The name of the dictionary. It must be at most 200 characters long. */
    dictionary: string;
  }, options?: CallOptions): Promise<{
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The categories, each followed by its descendants. */
    categories: {
      /** The path of the category. */
      path: string[];
      /** The hits of the category with its subcategories. Entries may overlap, so this can be less than their sum. */
      hits: number;
      /** The category's own entries. */
      entries: {
        /** A simple search, such as a word, `war*` or a phrase, or with `cql` a CQL query. It is unique in its category. */
        text: string;
        /** Whether `text` is CQL. */
        cql?: boolean;
        /** Whether the entry removes the matches that lie inside its own, in its category and the subcategories. */
        exclude?: boolean;
        /** What a hit adds to a score. By default, 1. */
        weight?: number;
        /** The entry's hits after exclusions or, for an exclusion, its own matches. */
        hits: number;
        /** Why the entry cannot be searched. It then has no hits here, and a search for its category fails. */
        error?: string;
      }[];
    }[];
  }>;

  /** Suggests words that a category neither finds nor excludes yet. */
  suggestEntries(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The category, as a search names it: "Themes/War". */
    category: string;
    /** A vector model, for the words nearest to the category's 30 most frequent. Without it, the category's collocates. It must be at most 200 characters long. */
    model?: string;
    /** The maximum number of words to return. It must be an integer, at least 0. @default 30 */
    limit?: number;
  }, options?: CallOptions): Promise<{
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The words, best first. */
    rows: {
      /** The word. */
      word: string;
      /** Its log-likelihood as a collocate or, with a model, its cosine similarity. */
      score: number;
    }[];
  }>;

  /** Lists the documents in a scope, with their metadata. `words` counts only the words in scope. */
  documents(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** Lists only documents whose name or any field value contains this text, in any letter case. */
    filter?: string;
    /** Sorts by name, by number of words or by a field, with missing values last. The default is corpus order. */
    sortBy?: "name" | "words" | {
      /** The name of a metadata field. */
      field: string;
    };
    /** Whether to reverse the order. @default false */
    descending?: boolean;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: DocumentRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Lists the attributes of each kind of span and type of division. `fieldValues` lists the values of one. */
  spanFields(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<{
    /** The kind of span or type of division. */
    span: string;
    /** The name of the attribute. */
    field: string;
    /** The type that its values are read as. */
    type: "date" | "number" | "text";
  }[]>;

  /** Lists the values of a field or span attribute in ascending order, with the number of documents and words for each. */
  fieldValues(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The name of a metadata field or, with `span`, of an attribute of those spans. */
    field: string;
    /** A kind of span or type of division, such as "speech" or "act". */
    span?: string;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** The value, or "" for the documents or spans without one, which come last. */
      value: string | number;
      /** The number of documents with that value. */
      documents: number;
      /** The number of words in scope with that value. */
      words: number;
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Sets metadata of documents, and returns the corpus's summary. Give either `field` and `value`, or `values`. If any value is rejected, nothing changes. */
  editDocuments(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `id` in the corpus's summary. If it is given, the call rejects when the name now refers to another corpus, as it can after a deletion in another tab. */
    corpusId?: string;
    /** The ids of the documents. */
    ids: number[];
    /** The field to set. A new name creates a field. It must be at most 200 characters long. */
    field?: string;
    /** The value for `field`, or "" to clear it. */
    value?: string;
    /** Several values to set, by field name. */
    values?: Record<string, string>;
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Reports what `addMetadata` would match and change, and stores nothing. */
  previewMetadata(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `id` in the corpus's summary. If it is given, the call rejects when the name now refers to another corpus, as it can after a deletion in another tab. */
    corpusId?: string;
    /** A pattern that extracts fields from file names, such as `{year}_{country}_{speaker}`. `*` skips text, and `/` includes directory names. */
    pattern?: string;
    /** A table of metadata with a row for each document and a column that names the document or its file. */
    metadataTable?: InputFile;
    /** The metadata table's column that names the documents. By default, the one that the corpus last used, or else the one that matches the most documents. */
    joinColumn?: string;
    /** The metadata table's row of column names, counted from 1, or 0 for none. It is detected by default. It must be an integer, from 0 to 100. */
    metadataHeaderRow?: number;
    /** Whether a value that a document already has is replaced or kept. @default "replace" */
    existingValues?: "keep" | "replace";
  }, options?: CallOptions): Promise<MetadataReport>;

  /** Adds metadata from a file name `pattern` or a `metadataTable` to a corpus. It returns the corpus's summary and the changes. */
  addMetadata(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `id` in the corpus's summary. If it is given, the call rejects when the name now refers to another corpus, as it can after a deletion in another tab. */
    corpusId?: string;
    /** A pattern that extracts fields from file names, such as `{year}_{country}_{speaker}`. `*` skips text, and `/` includes directory names. */
    pattern?: string;
    /** A table of metadata with a row for each document and a column that names the document or its file. */
    metadataTable?: InputFile;
    /** The metadata table's column that names the documents. By default, the one that the corpus last used, or else the one that matches the most documents. */
    joinColumn?: string;
    /** The metadata table's row of column names, counted from 1, or 0 for none. It is detected by default. It must be an integer, from 0 to 100. */
    metadataHeaderRow?: number;
    /** Whether a value that a document already has is replaced or kept. @default "replace" */
    existingValues?: "keep" | "replace";
  }, options?: CallOptions): Promise<{
    /** An identifier that survives renaming and is never reused. */
    id: string;
    /** The name of the corpus. */
    name: string;
    /** The number of documents. */
    documents: number;
    /** The number of words. Punctuation is not counted. */
    tokens: number;
    /** The number of distinct words, ignoring letter case. */
    types: number;
    /** A number that increases with every change to the corpus, its metadata, stop list, subcorpora or coding. */
    revision: number;
    /** A hash that is equal for two corpora with the same documents, text, order and word rules. */
    fingerprint: string;
    /** The rules that split the text into words. */
    rules: WordRules;
    /** The model that annotated the documents that did not bring their own tokens. */
    annotator?: AnnotatorInfo;
    /** The sizes of the word lists that are applied. */
    lists: {
      /** The number of entries in the spelling list. */
      spellings: number;
      /** The number of entries in the lemma list. */
      lemmas: number;
    };
    /** The attributes that a scope can count in this corpus. */
    attributes: string[];
    /** The kinds of span and types of division, which a condition or a CQL query can name. */
    spans: string[];
    /** The metadata fields. */
    fields: MetadataField[];
    /** The stored subcorpora. */
    subcorpora: {
      /** The name of the subcorpus. */
      name: string;
      /** The number of its documents. */
      documents: number;
      /** True if it has only parts of those documents, such as one speaker's speeches. */
      partial?: boolean;
    }[];
    /** The names of the codes that are on any passage or concordance line, oldest first. */
    labels: string[];
    /** The dictionaries, oldest first. */
    dictionaries: DictionarySummary[];
    /** The size of the corpus in the browser's storage, without its models, in bytes. */
    storedBytes: number;
    /** The call that made the last change, if that change can still be undone. */
    undoable?: "addMetadata" | "importFiles";
    /** How the rows of `metadataTable` were matched with documents, if there is such a table. */
    join?: MetadataJoin;
    /** One entry for each field that changes. */
    changes: {
      /** The name of the field. */
      field: string;
      /** The number of documents that had no value and get one. */
      addedCount: number;
      /** The number of documents whose value is replaced. */
      replacedCount: number;
    }[];
    /** The first five replaced values, as examples. */
    replacements: {
      /** The name of the document. */
      document: string;
      /** The name of the field. */
      field: string;
      /** The old value. */
      before: string;
      /** The new value. */
      after: string;
    }[];
    /** Remarks for the user, such as which documents were not matched. */
    notes: string[];
  }>;

  /** Undoes `addMetadata`, and returns the corpus's summary. It rejects if the corpus has changed since. */
  undoMetadata(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `id` in the corpus's summary. If it is given, the call rejects when the name now refers to another corpus, as it can after a deletion in another tab. */
    corpusId?: string;
    /** The `revision` that `addMetadata` returned. By default, the current revision. It must be an integer, at least 0. */
    revision?: number;
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Sets the format in which a field's values are read, and returns the corpus's summary. It rejects if a value does not have that format. */
  setFieldType(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the field. */
    field: string;
    /** The format: inferred ("auto"), text, numbers with the given decimal separator, or dates in the given order. */
    as: "auto" | "day-first" | "decimal-comma" | "decimal-point" | "month-first" | "text";
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Removes documents, and returns the corpus's summary. Existing models keep the text that they were trained on. */
  removeDocuments(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `id` in the corpus's summary. If it is given, the call rejects when the name now refers to another corpus, as it can after a deletion in another tab. */
    corpusId?: string;
    /** The ids of the documents. */
    ids: number[];
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Stores the text of a scope as a subcorpus, and returns the corpus's summary. Documents that are imported later are not added to it. */
  saveSubcorpus(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** A name that no other subcorpus of the corpus has. It must be at most 200 characters long. */
    name: string;
    /** Includes only the documents that have a hit of this query. */
    having?: Search;
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Returns a scope that selects the same text as a subcorpus, by document ids and conditions on spans. */
  subcorpusScope(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the subcorpus. It must be at most 200 characters long. */
    name: string;
  }, options?: CallOptions): Promise<Scope>;

  /** Deletes a subcorpus, but not its documents, and returns the corpus's summary. */
  deleteSubcorpus(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the subcorpus. It must be at most 200 characters long. */
    name: string;
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Returns a range of a document's text, as written. The texts of adjacent ranges concatenate to the whole document. */
  passage(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The id of the document. It must be an integer, at least 0. */
    document: number;
    /** The position of the first word to return, from 0. It must be an integer, at least 0. @default 0 */
    from?: number;
    /** The maximum number of words to return. It must be an integer, from 0 to 100,000. @default 1000 */
    words?: number;
    /** A query whose hits in the document are returned as `hits`. */
    search?: Search;
    /** The name of a model. If the document has been removed from the corpus, it is read from this model's copy of the text. It must be at most 200 characters long. */
    model?: string;
  }, options?: CallOptions): Promise<Passage>;

  /** Lists words by descending cosine similarity to a query, without the query's own words. The list is empty if one of those has no vector. */
  neighbours(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** A word, or a sum such as "king - man + woman". */
    query: string;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: Neighbour[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The words of the query that have a vector. */
    terms: QueryTerm[];
    /** The words of the query that have no vector. */
    missing: MissingWord[];
  }>;

  /** Lists the collocates of both of two words in the model's text, in descending order of the lower logDice. Stop words are excluded. */
  sharedContexts(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The first word. */
    first: string;
    /** The second word. */
    second: string;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: SharedContext[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The number of words on each side in which collocates were counted: the model's window, or 5 for imported vectors. */
    window: number;
  }>;

  /** Projects words onto the axis between two poles. */
  wordAxis(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The words of the negative pole, whose vectors are averaged. It must be at least 1 in length. */
    from: string[];
    /** The words of the positive pole, whose vectors are averaged. It must be at least 1 in length. */
    to: string[];
    /** The words to project. By default, the frequent words that are farthest along the axis in each direction. */
    words?: string[];
    /** Without `words`, the number of words to return for each direction. It must be an integer, from 1 to 500. @default 12 */
    each?: number;
  }, options?: CallOptions): Promise<{
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The words, by ascending `position`. */
    rows: {
      /** The word. */
      word: string;
      /** Its frequency in the training text or, for imported vectors, in the corpus. */
      count: number;
      /** The cosine of the word's vector with the axis, from −1 (towards `from`) to 1 (towards `to`). */
      position: number;
    }[];
    /** The requested `words` that have no vector. */
    missing: MissingWord[];
  }>;

  /** Projects words into two dimensions, and clusters them. */
  wordMap(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The projection method. @default "umap" */
    projection?: "pca" | "umap";
    /** The maximum number of words on the map. It must be an integer, from 10 to 5,000. @default 1000 */
    words?: number;
    /** A word or a sum whose nearest neighbours are mapped. By default, the most frequent words are. */
    around?: string;
    /** Whether to exclude stop words. @default true */
    hideStopWords?: boolean;
    /** The maximum number of k-means clusters. It must be an integer, from 1 to 50. @default 8 */
    clusters?: number;
    /** The random seed for UMAP and the clusters. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
  }, options?: CallOptions): Promise<WordMap>;

  /** Rotates another model onto this one by orthogonal Procrustes, and lists the words that both have by descending distance. */
  alignEmbeddings(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The name of the other model. It must be at most 200 characters long. */
    other: string;
    /** The name of the other model's corpus. By default, `corpus`. It must be at most 200 characters long. */
    otherCorpus?: string;
    /** The minimum frequency of a listed word in each model's text. The distances of rare words are mostly noise. It must be an integer, at least 0. @default 50 */
    minCount?: number;
    /** Lists only this word, regardless of `minCount`. */
    word?: string;
    /** Whether to accept models that differ in algorithm, architecture, window or dimensions. Such differences move words even where their use is the same. @default false */
    allowDifferentMethods?: boolean;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: AlignedWord[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The number of words that the rotation was fitted to. */
    anchors: number;
    /** The mean `distance` of the words that reach `minCount` in both texts. */
    meanDistance: number;
  }>;

  /** Scores word vectors on a similarity or analogy test. */
  scoreEmbeddings(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The test. Each line has two words and a rating, or the four words of an analogy. */
    file: InputFile;
  }, options?: CallOptions): Promise<{
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The kind of test. */
    kind: "analogy" | "similarity";
    /** Spearman's ρ for similarity, or the proportion of correct analogies. Null if too few items could be used. */
    score: null | number;
    /** The number of items whose words all have vectors. Only these are scored. */
    used: number;
    /** The number of items in the test. */
    items: number;
    /** The results for each named section of the file. */
    sections: {
      /** The name of the section. */
      name: string;
      /** The section's score, or null if too few of its items could be used. */
      score: null | number;
      /** The number of its items that were scored. */
      used: number;
      /** The number of its items. */
      items: number;
    }[];
    /** The first 50 words of the test that have no vector. */
    unknown: string[];
  }>;

  /** Returns the settings and the vocabulary size that `trainEmbeddings` would have, and stores nothing. */
  previewEmbeddings(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The training algorithm. The default is "ppmi-svd" for under a million words, and otherwise "word2vec". */
    algorithm?: "glove" | "ppmi-svd" | "word2vec";
    /** The architecture of word2vec. @default "skip-gram" */
    architecture?: "cbow" | "skip-gram";
    /** For word2vec, the number of negative samples for each prediction. It must be an integer, from 1 to 30. @default 5 */
    negatives?: number;
    /** For word2vec, the relative frequency above which words are subsampled, or 0 to keep all tokens. The default is 0.0001. It must be from 0 to 1. */
    sample?: number;
    /** The length of a vector. The default is 50 for under a million words, 100 for under 100 million, and otherwise 200. It must be an integer, from 2 to 1,000. */
    dimensions?: number;
    /** The maximum distance of a context word on each side. The default is 10 for GloVe, and otherwise 5. It must be an integer, from 1 to 20. */
    window?: number;
    /** The number of passes over the input or, for PPMI-SVD, of power iterations. The default is 4 for PPMI-SVD, and otherwise from 25 to 3, falling as the text grows. It must be an integer, from 1 to 1,000. */
    epochs?: number;
    /** The initial learning rate. The default is 0.05 for skip-gram, 0.1 for CBOW and 0.2 for GloVe. It must be above 0, at most 0.5. */
    rate?: number;
    /** For GloVe, the co-occurrence count from which a pair has its full weight. The default is from 5 to 100, rising as the text grows. It must be at least 1. */
    xMax?: number;
    /** The minimum frequency of a word that gets a vector. The default is 2 for under 50,000 words, 5 for under 100 million, and otherwise 10. It must be an integer, at least 1. */
    minCount?: number;
    /** Limits the vocabulary to this many of the most frequent words. It must be an integer, at least 2. */
    maxWords?: number;
    /** Whether pairs of words that mostly occur together, such as "new york", are joined into one entry. @default false */
    phrases?: boolean;
    /** The proportion of the scope's documents to train on, sampled with `seed`. It must be above 0, at most 1. @default 1 */
    documentShare?: number;
    /** The random seed. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
  }, options?: CallOptions): Promise<VectorsPreview>;

  /** Trains word vectors and stores them as a model. A progress report's `partial` has the loss `curve` and the neighbours of the `watched` words. */
  trainEmbeddings(request: {
    /** What happens if the corpus has a model of that name when the new one is stored. "rename-existing" renames the existing model to "name (previous)", and its pins follow it. "rename-new" stores the new model as "name (2)". "replace" deletes the existing model. The existing model is unchanged until the new one is finished. @default "rename-existing" */
    onConflict?: "rename-existing" | "rename-new" | "replace";
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The training algorithm. The default is "ppmi-svd" for under a million words, and otherwise "word2vec". */
    algorithm?: "glove" | "ppmi-svd" | "word2vec";
    /** The architecture of word2vec. @default "skip-gram" */
    architecture?: "cbow" | "skip-gram";
    /** For word2vec, the number of negative samples for each prediction. It must be an integer, from 1 to 30. @default 5 */
    negatives?: number;
    /** For word2vec, the relative frequency above which words are subsampled, or 0 to keep all tokens. The default is 0.0001. It must be from 0 to 1. */
    sample?: number;
    /** The length of a vector. The default is 50 for under a million words, 100 for under 100 million, and otherwise 200. It must be an integer, from 2 to 1,000. */
    dimensions?: number;
    /** The maximum distance of a context word on each side. The default is 10 for GloVe, and otherwise 5. It must be an integer, from 1 to 20. */
    window?: number;
    /** The number of passes over the input or, for PPMI-SVD, of power iterations. The default is 4 for PPMI-SVD, and otherwise from 25 to 3, falling as the text grows. It must be an integer, from 1 to 1,000. */
    epochs?: number;
    /** The initial learning rate. The default is 0.05 for skip-gram, 0.1 for CBOW and 0.2 for GloVe. It must be above 0, at most 0.5. */
    rate?: number;
    /** For GloVe, the co-occurrence count from which a pair has its full weight. The default is from 5 to 100, rising as the text grows. It must be at least 1. */
    xMax?: number;
    /** The minimum frequency of a word that gets a vector. The default is 2 for under 50,000 words, 5 for under 100 million, and otherwise 10. It must be an integer, at least 1. */
    minCount?: number;
    /** Limits the vocabulary to this many of the most frequent words. It must be an integer, at least 2. */
    maxWords?: number;
    /** Whether pairs of words that mostly occur together, such as "new york", are joined into one entry. @default false */
    phrases?: boolean;
    /** The proportion of the scope's documents to train on, sampled with `seed`. It must be above 0, at most 1. @default 1 */
    documentShare?: number;
    /** The random seed. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** Stops after this many minutes, stores a checkpoint and resolves. It must be above 0. */
    minutes?: number;
    /** The words whose neighbours are reported during training. By default, a few frequent words. It must be at most 12 in length. */
    watch?: string[];
    /** The name of the new model. It must be at most 200 characters long. */
    model: string;
  }, options?: CallOptions): Promise<VectorModel>;

  /** Makes this page's running training of the model store a checkpoint and resolve. */
  pauseEmbeddings(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
  }, options?: CallOptions): Promise<void>;

  /** Resumes the training of word vectors, or trains them for more epochs or on new text. */
  continueEmbeddings(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** Stops after this many minutes, stores a checkpoint and resolves. It must be above 0. */
    minutes?: number;
    /** The words whose neighbours are reported during training. By default, a few frequent words. It must be at most 12 in length. */
    watch?: string[];
    /** The number of further epochs. By default, those that a checkpoint lacks or, with `grow`, as many as in the last run. It must be an integer, from 1 to 1,000. */
    epochs?: number;
    /** Whether to train on the corpus's current text and add its new words. By default this is done if the model is finished and the corpus has changed. */
    grow?: boolean;
  }, options?: CallOptions): Promise<VectorModel>;

  /** Trains word vectors on nested samples of the documents, to show how much text is enough, and stores nothing. A progress report's `partial` is the points so far. */
  sampleCurve(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The training algorithm. The default is "ppmi-svd" for under a million words, and otherwise "word2vec". */
    algorithm?: "glove" | "ppmi-svd" | "word2vec";
    /** The architecture of word2vec. @default "skip-gram" */
    architecture?: "cbow" | "skip-gram";
    /** For word2vec, the number of negative samples for each prediction. It must be an integer, from 1 to 30. @default 5 */
    negatives?: number;
    /** For word2vec, the relative frequency above which words are subsampled, or 0 to keep all tokens. The default is 0.0001. It must be from 0 to 1. */
    sample?: number;
    /** The length of a vector. The default is 50 for under a million words, 100 for under 100 million, and otherwise 200. It must be an integer, from 2 to 1,000. */
    dimensions?: number;
    /** The maximum distance of a context word on each side. The default is 10 for GloVe, and otherwise 5. It must be an integer, from 1 to 20. */
    window?: number;
    /** The number of passes over the input or, for PPMI-SVD, of power iterations. The default is 4 for PPMI-SVD, and otherwise from 25 to 3, falling as the text grows. It must be an integer, from 1 to 1,000. */
    epochs?: number;
    /** The initial learning rate. The default is 0.05 for skip-gram, 0.1 for CBOW and 0.2 for GloVe. It must be above 0, at most 0.5. */
    rate?: number;
    /** For GloVe, the co-occurrence count from which a pair has its full weight. The default is from 5 to 100, rising as the text grows. It must be at least 1. */
    xMax?: number;
    /** The minimum frequency of a word that gets a vector. The default is 2 for under 50,000 words, 5 for under 100 million, and otherwise 10. It must be an integer, at least 1. */
    minCount?: number;
    /** Limits the vocabulary to this many of the most frequent words. It must be an integer, at least 2. */
    maxWords?: number;
    /** Whether pairs of words that mostly occur together, such as "new york", are joined into one entry. @default false */
    phrases?: boolean;
    /** The random seed. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** The sizes of the samples, as proportions of the scope's documents. It must be from 1 to 12 in length. @default [0.0625,0.125,0.25,0.5,1] */
    shares?: number[];
    /** A similarity or analogy file to score each sample on, as for `scoreEmbeddings`. */
    test?: InputFile;
  }, options?: CallOptions): Promise<{
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** One point for each distinct sample, smallest first. */
    points: SamplePoint[];
  }>;

  /** Stores the word vectors in a file as a model. */
  importEmbeddings(request: {
    /** What happens if the corpus has a model of that name when the new one is stored. "rename-existing" renames the existing model to "name (previous)", and its pins follow it. "rename-new" stores the new model as "name (2)". "replace" deletes the existing model. The existing model is unchanged until the new one is finished. @default "rename-existing" */
    onConflict?: "rename-existing" | "rename-new" | "replace";
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** A file in word2vec's text or binary format or in GloVe's text format, which may be gzipped. */
    file: InputFile;
  }, options?: CallOptions): Promise<VectorModel>;

  /** Returns the description of stored word vectors. */
  describeEmbeddings(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
  }, options?: CallOptions): Promise<VectorModel>;

  /** Lists the entities that a scope mentions, most frequent first. */
  entities(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The speakers of speeches, the names that files mark up, or the runs of proper nouns ("tags"). */
    source: "markup" | "speakers" | "tags";
    /** Lists only these kinds. By default, all. */
    kinds?: ("ignored" | "organisation" | "other" | "person" | "place" | "unknown")[];
    /** Lists only the entities with a name or an alias that contains this text, in any letter case. */
    filter?: string;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: EntityRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Makes entities aliases of another of the same source, together with their own aliases. */
  mergeEntities(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `id` in the corpus's summary. If it is given, the call rejects when the name now refers to another corpus, as it can after a deletion in another tab. */
    corpusId?: string;
    /** The ids of the entities. It must be at least 1 in length. */
    ids: string[];
    /** The id of the entity whose name and kind they take. */
    into: string;
  }, options?: CallOptions): Promise<void>;

  /** Makes aliases separate entities again, with the names and kinds that they had before they were merged. */
  unmergeEntities(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `id` in the corpus's summary. If it is given, the call rejects when the name now refers to another corpus, as it can after a deletion in another tab. */
    corpusId?: string;
    /** The ids of the aliases. It must be at least 1 in length. */
    ids: string[];
  }, options?: CallOptions): Promise<void>;

  /** Sets the name or the kind of entities. */
  editEntities(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `id` in the corpus's summary. If it is given, the call rejects when the name now refers to another corpus, as it can after a deletion in another tab. */
    corpusId?: string;
    /** The ids of the entities. It must be at least 1 in length. */
    ids: string[];
    /** The new name, or null for the one that the text gives. By default, it is unchanged. */
    name?: null | string;
    /** The new kind, or null for the one that the text gives. By default, it is unchanged. */
    kind?: null | "ignored" | "organisation" | "other" | "person" | "place" | "unknown";
  }, options?: CallOptions): Promise<void>;

  /** Runs a call and returns all rows of its result as a file. A spreadsheet reads none of its cells as a formula. */
  exportTable(request: {
    /** The name of a call that returns a list, such as "collocates". */
    call: string;
    /** That call's request. Its `offset` and `limit` are ignored. */
    request: Record<string, unknown>;
    /** "xlsx" is an Excel workbook, with the method on a second sheet. It is refused beyond 1,048,575 rows, 5,000,000 cells or 32,767 characters in a cell. "csv" has no limit. @default "csv" */
    format?: "csv" | "xlsx";
    /** Pairs of a term and its value, with which a workbook's sheet of the method starts. @default [] */
    notes?: [string, string][];
  }, options?: CallOptions): Promise<Blob>;

  /** Returns the co-occurrence matrix in Matrix Market format. Comment lines name the word of each row. */
  exportMatrix(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The maximum distance between the two words of a pair. It must be an integer, from 1 to 20. @default 10 */
    window?: number;
    /** Words with a lower frequency are removed from the text before pairs are counted. It must be an integer, at least 1. @default 5 */
    minCount?: number;
  }, options?: CallOptions): Promise<Blob>;

  /** Returns the text, annotations and metadata of a scope as one file. */
  exportCorpus(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** CWB vertical text, CoNLL-U, or a Parquet table with one row for each word. */
    format: "conllu" | "parquet" | "vertical";
  }, options?: CallOptions): Promise<Blob>;

  /** Returns the first documents as an import would read them, and stores nothing. */
  previewImport(request: {
    /** What is recognised by OCR. "auto" selects PDF pages without a text layer, and images unless they accompany other files. "images" selects those too. "all" selects every image and every PDF page, and ignores text layers. */
    ocr?: "all" | "auto" | "images" | "none";
    /** The languages of the OCR models, the main one first. By default, the `.traineddata` files among the files are used or, without any, the model of the corpus's language. */
    ocrLanguages?: ("de" | "en" | "es" | "fr" | "it" | "la" | "nl" | "pt")[];
    /** Whether the page images of scans, ALTO and PAGE files are stored, with the position of each word. */
    storePageImages?: boolean;
    /** Forces the format of text files, which is detected by default. "tagged" does not apply to files whose extension names another format. PDF, EPUB, RTF and office files are always detected by their content. */
    format?: "alto" | "aozora" | "chat" | "conllu" | "csv" | "doc" | "docx" | "elan" | "eml" | "epub" | "folia" | "html" | "image" | "json" | "jsonl" | "kanripo" | "markdown" | "mbox" | "ods" | "odt" | "page" | "pdf" | "rtf" | "sbv" | "srt" | "tagged" | "tei" | "text" | "textgrid" | "tmx" | "tsv" | "vertical" | "vtt" | "xls" | "xlsx" | "xml" | "zoom";
    /** The encoding of files that are not Unicode, which is detected by default. A byte order mark or valid UTF-8 takes precedence. */
    encoding?: "big5" | "cp437" | "cp850" | "cp852" | "euc-jp" | "euc-kr" | "gb18030" | "ibm866" | "iso-2022-jp" | "iso-8859-13" | "iso-8859-15" | "iso-8859-2" | "iso-8859-3" | "iso-8859-5" | "iso-8859-6" | "iso-8859-7" | "iso-8859-8" | "koi8-r" | "koi8-u" | "macintosh" | "shift_jis" | "utf-16be" | "utf-16le" | "utf-8" | "windows-1250" | "windows-1251" | "windows-1252" | "windows-1253" | "windows-1254" | "windows-1255" | "windows-1256" | "windows-1257" | "windows-1258" | "windows-874" | "x-mac-cyrillic";
    /** The column or JSON field that holds the text, in any letter case. By default it is detected by name and length. */
    textColumn?: string;
    /** The column that names each row's document, or "" to name documents by number. By default, a title or id column. */
    idColumn?: string;
    /** Reads a table as a parallel text. Each of these columns becomes a document, and each row a segment whose attributes are the other columns. It must be at least 2 in length. */
    languageColumns?: string[];
    /** Whether a table has a row of column names. It is detected by default. */
    header?: boolean;
    /** The row of column names, counted from 1 as in a spreadsheet, or 0 for none. It is detected by default. It must be an integer, from 0 to 100. */
    headerRow?: number;
    /** The first row that is a document, counted from 1. Rows between the header and this one, such as units, are skipped. It must be an integer, from 1 to 101. */
    firstDataRow?: number;
    /** Whether to also import rows that look like totals, units, rows of dashes or repeats of the header. */
    keepAllRows?: boolean;
    /** The separator of a text table's cells, or "" for a single column. It is detected by default. */
    delimiter?: "" | "\t" | "," | ";" | "|";
    /** How quotation marks in a text table are read. "standard" accepts every well-formed quoted cell, and "none" reads all marks as text. By default a quoted cell is accepted unless its lines look like rows of the table. */
    quoting?: "none" | "standard";
    /** Whether HTML's tags and entities in a table's cells stay as they are written. By default they become plain text. */
    keepHtml?: boolean;
    /** Imports a random sample of each table's rows instead of all of them. */
    sample?: RowSample;
    /** Which alternative of a TEI `choice` element or a FoLiA correction is read. @default "edited" */
    reading?: "edited" | "original";
    /** Whether the front matter of a TEI file is imported. @default true */
    front?: boolean;
    /** Whether the back matter of a TEI file is imported. @default true */
    back?: boolean;
    /** Splits a TEI file into a document for each speaker or for each division. @default "none" */
    split?: "division" | "none" | "speaker";
    /** The depth at which a TEI file is split by division. In a play, 1 selects acts and 2 selects scenes. It must be an integer, at least 1. @default 1 */
    divisionDepth?: number;
    /** For XML other than TEI, ALTO, PAGE and FoLiA, or with the `format` "xml": its documents, text and fields. */
    xmlMapping?: XmlMapping;
    /** Whether pages in ALTO or PAGE XML are joined into one document. By default those of a directory or a METS file are. With true, so are those outside any directory. With false, each page is a document. Images are joined, by directory, only with true. */
    joinPages?: boolean;
    /** Whether notes are moved from the running text to the end of the document, or omitted. @default "end" */
    notes?: "end" | "omit";
    /** Whether words that are hyphenated at line ends are rejoined. By default, only in PDF and scanned pages. */
    rejoinHyphens?: boolean;
    /** Whether Project Gutenberg's header and licence, and Aozora Bunko's header and colophon, are imported as text. @default false */
    keepBoilerplate?: boolean;
    /** Whether to divide plain text, Markdown, HTML, DOCX, ODT and EPUB into chapters by their headings. Each chapter is a `div` span with `type` "chapter", its heading as `n`, and a running `number`. By default, only with `chapterPattern`. */
    chapters?: boolean;
    /** A regular expression for the lines that are chapter headings, such as "^LETTER \d+". By default they are detected. */
    chapterPattern?: string;
    /** The names of a vertical file's columns, if the file does not declare them. By default the order of word, pos and lemma is detected. Further columns are named by position, from column4. */
    verticalColumns?: string[];
    /** Whether each tier of a CHAT, TextGrid or ELAN file is read as text, by its name, such as `{ "*MOT": false }`. A tier that is not named here is read if it holds speech that no other tier repeats. */
    tiers?: Record<string, boolean>;
    /** Whether captions keep the lines that they repeat while scrolling, and speakers' names before a colon, as text. */
    verbatimCaptions?: boolean;
    /** Whether a Nexis or Factiva download becomes a document for each article, as it does by default. */
    splitArticles?: boolean;
    /** A pattern that extracts fields from file names, such as `{year}_{country}_{speaker}`. `*` skips text, and `/` includes directory names. */
    pattern?: string;
    /** A table of metadata with a row for each document and a column that names the document or its file. */
    metadataTable?: InputFile;
    /** The metadata table's column that names the documents. By default, the one that the corpus last used, or else the one that matches the most documents. */
    joinColumn?: string;
    /** The metadata table's row of column names, counted from 1, or 0 for none. It is detected by default. It must be an integer, from 0 to 100. */
    metadataHeaderRow?: number;
    /** The files to import. Archives are extracted. It must be at least 1 in length. */
    files: ImportFile[];
    /** Whether a table among the files is used as metadata if its rows name the other files. If false, it is imported as text. @default true */
    findMetadataTables?: boolean;
    /** What happens to a file that has the path of one in the corpus, but different content. "replace" updates the stored documents to match it, and "keep-both" adds it under a numbered name. @default "skip" */
    changedFiles?: "keep-both" | "replace" | "skip";
    /** The word rules of a new corpus. An existing corpus keeps its own. @default {} */
    rules?: RuleChanges;
    /** The spelling and lemma lists of a new corpus. @default {} */
    lists?: ListChanges;
    /** The name of the corpus that the files would be added to, whose rules then apply. It must be at most 200 characters long. */
    corpus?: string;
  }, options?: CallOptions): Promise<ImportPreview>;

  /** Estimates a table's size and its columns' values from chunks that are spread across the file. */
  surveyTable(request: {
    /** What is recognised by OCR. "auto" selects PDF pages without a text layer, and images unless they accompany other files. "images" selects those too. "all" selects every image and every PDF page, and ignores text layers. */
    ocr?: "all" | "auto" | "images" | "none";
    /** The languages of the OCR models, the main one first. By default, the `.traineddata` files among the files are used or, without any, the model of the corpus's language. */
    ocrLanguages?: ("de" | "en" | "es" | "fr" | "it" | "la" | "nl" | "pt")[];
    /** Whether the page images of scans, ALTO and PAGE files are stored, with the position of each word. */
    storePageImages?: boolean;
    /** Forces the format of text files, which is detected by default. "tagged" does not apply to files whose extension names another format. PDF, EPUB, RTF and office files are always detected by their content. */
    format?: "alto" | "aozora" | "chat" | "conllu" | "csv" | "doc" | "docx" | "elan" | "eml" | "epub" | "folia" | "html" | "image" | "json" | "jsonl" | "kanripo" | "markdown" | "mbox" | "ods" | "odt" | "page" | "pdf" | "rtf" | "sbv" | "srt" | "tagged" | "tei" | "text" | "textgrid" | "tmx" | "tsv" | "vertical" | "vtt" | "xls" | "xlsx" | "xml" | "zoom";
    /** The encoding of files that are not Unicode, which is detected by default. A byte order mark or valid UTF-8 takes precedence. */
    encoding?: "big5" | "cp437" | "cp850" | "cp852" | "euc-jp" | "euc-kr" | "gb18030" | "ibm866" | "iso-2022-jp" | "iso-8859-13" | "iso-8859-15" | "iso-8859-2" | "iso-8859-3" | "iso-8859-5" | "iso-8859-6" | "iso-8859-7" | "iso-8859-8" | "koi8-r" | "koi8-u" | "macintosh" | "shift_jis" | "utf-16be" | "utf-16le" | "utf-8" | "windows-1250" | "windows-1251" | "windows-1252" | "windows-1253" | "windows-1254" | "windows-1255" | "windows-1256" | "windows-1257" | "windows-1258" | "windows-874" | "x-mac-cyrillic";
    /** The column or JSON field that holds the text, in any letter case. By default it is detected by name and length. */
    textColumn?: string;
    /** The column that names each row's document, or "" to name documents by number. By default, a title or id column. */
    idColumn?: string;
    /** Reads a table as a parallel text. Each of these columns becomes a document, and each row a segment whose attributes are the other columns. It must be at least 2 in length. */
    languageColumns?: string[];
    /** Whether a table has a row of column names. It is detected by default. */
    header?: boolean;
    /** The row of column names, counted from 1 as in a spreadsheet, or 0 for none. It is detected by default. It must be an integer, from 0 to 100. */
    headerRow?: number;
    /** The first row that is a document, counted from 1. Rows between the header and this one, such as units, are skipped. It must be an integer, from 1 to 101. */
    firstDataRow?: number;
    /** Whether to also import rows that look like totals, units, rows of dashes or repeats of the header. */
    keepAllRows?: boolean;
    /** The separator of a text table's cells, or "" for a single column. It is detected by default. */
    delimiter?: "" | "\t" | "," | ";" | "|";
    /** How quotation marks in a text table are read. "standard" accepts every well-formed quoted cell, and "none" reads all marks as text. By default a quoted cell is accepted unless its lines look like rows of the table. */
    quoting?: "none" | "standard";
    /** Whether HTML's tags and entities in a table's cells stay as they are written. By default they become plain text. */
    keepHtml?: boolean;
    /** Imports a random sample of each table's rows instead of all of them. */
    sample?: RowSample;
    /** Which alternative of a TEI `choice` element or a FoLiA correction is read. @default "edited" */
    reading?: "edited" | "original";
    /** Whether the front matter of a TEI file is imported. @default true */
    front?: boolean;
    /** Whether the back matter of a TEI file is imported. @default true */
    back?: boolean;
    /** Splits a TEI file into a document for each speaker or for each division. @default "none" */
    split?: "division" | "none" | "speaker";
    /** The depth at which a TEI file is split by division. In a play, 1 selects acts and 2 selects scenes. It must be an integer, at least 1. @default 1 */
    divisionDepth?: number;
    /** For XML other than TEI, ALTO, PAGE and FoLiA, or with the `format` "xml": its documents, text and fields. */
    xmlMapping?: XmlMapping;
    /** Whether pages in ALTO or PAGE XML are joined into one document. By default those of a directory or a METS file are. With true, so are those outside any directory. With false, each page is a document. Images are joined, by directory, only with true. */
    joinPages?: boolean;
    /** Whether notes are moved from the running text to the end of the document, or omitted. @default "end" */
    notes?: "end" | "omit";
    /** Whether words that are hyphenated at line ends are rejoined. By default, only in PDF and scanned pages. */
    rejoinHyphens?: boolean;
    /** Whether Project Gutenberg's header and licence, and Aozora Bunko's header and colophon, are imported as text. @default false */
    keepBoilerplate?: boolean;
    /** Whether to divide plain text, Markdown, HTML, DOCX, ODT and EPUB into chapters by their headings. Each chapter is a `div` span with `type` "chapter", its heading as `n`, and a running `number`. By default, only with `chapterPattern`. */
    chapters?: boolean;
    /** A regular expression for the lines that are chapter headings, such as "^LETTER \d+". By default they are detected. */
    chapterPattern?: string;
    /** The names of a vertical file's columns, if the file does not declare them. By default the order of word, pos and lemma is detected. Further columns are named by position, from column4. */
    verticalColumns?: string[];
    /** Whether each tier of a CHAT, TextGrid or ELAN file is read as text, by its name, such as `{ "*MOT": false }`. A tier that is not named here is read if it holds speech that no other tier repeats. */
    tiers?: Record<string, boolean>;
    /** Whether captions keep the lines that they repeat while scrolling, and speakers' names before a colon, as text. */
    verbatimCaptions?: boolean;
    /** Whether a Nexis or Factiva download becomes a document for each article, as it does by default. */
    splitArticles?: boolean;
    /** The table. */
    file: InputFile;
  }, options?: CallOptions): Promise<{
    /** Which rows were read: the "whole" file, which makes the figures exact; chunks "spread" across it; or only its "start", as for a compressed file, which may not be representative. */
    basis: "spread" | "start" | "whole";
    /** The number of rows that were read. */
    rowsSeen: number;
    /** The number of rows in the table. */
    rows: Estimate;
    /** The number of space-separated items in the text column. */
    words: Estimate;
    /** The number of characters in the text column. */
    characters: Estimate;
    /** The number of characters in the other columns. */
    metadataCharacters: Estimate;
    /** The column that holds the text. */
    textColumn: string;
    /** Every column except the text column. */
    columns: ColumnSurvey[];
    /** The estimated size of the table as a stored corpus, in bytes. */
    storedBytes: number;
  }>;

  /** Creates a corpus or adds documents to one, atomically. It rejects if no document is added or replaced. */
  importFiles(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** What is recognised by OCR. "auto" selects PDF pages without a text layer, and images unless they accompany other files. "images" selects those too. "all" selects every image and every PDF page, and ignores text layers. */
    ocr?: "all" | "auto" | "images" | "none";
    /** The languages of the OCR models, the main one first. By default, the `.traineddata` files among the files are used or, without any, the model of the corpus's language. */
    ocrLanguages?: ("de" | "en" | "es" | "fr" | "it" | "la" | "nl" | "pt")[];
    /** Whether the page images of scans, ALTO and PAGE files are stored, with the position of each word. */
    storePageImages?: boolean;
    /** Forces the format of text files, which is detected by default. "tagged" does not apply to files whose extension names another format. PDF, EPUB, RTF and office files are always detected by their content. */
    format?: "alto" | "aozora" | "chat" | "conllu" | "csv" | "doc" | "docx" | "elan" | "eml" | "epub" | "folia" | "html" | "image" | "json" | "jsonl" | "kanripo" | "markdown" | "mbox" | "ods" | "odt" | "page" | "pdf" | "rtf" | "sbv" | "srt" | "tagged" | "tei" | "text" | "textgrid" | "tmx" | "tsv" | "vertical" | "vtt" | "xls" | "xlsx" | "xml" | "zoom";
    /** The encoding of files that are not Unicode, which is detected by default. A byte order mark or valid UTF-8 takes precedence. */
    encoding?: "big5" | "cp437" | "cp850" | "cp852" | "euc-jp" | "euc-kr" | "gb18030" | "ibm866" | "iso-2022-jp" | "iso-8859-13" | "iso-8859-15" | "iso-8859-2" | "iso-8859-3" | "iso-8859-5" | "iso-8859-6" | "iso-8859-7" | "iso-8859-8" | "koi8-r" | "koi8-u" | "macintosh" | "shift_jis" | "utf-16be" | "utf-16le" | "utf-8" | "windows-1250" | "windows-1251" | "windows-1252" | "windows-1253" | "windows-1254" | "windows-1255" | "windows-1256" | "windows-1257" | "windows-1258" | "windows-874" | "x-mac-cyrillic";
    /** The column or JSON field that holds the text, in any letter case. By default it is detected by name and length. */
    textColumn?: string;
    /** The column that names each row's document, or "" to name documents by number. By default, a title or id column. */
    idColumn?: string;
    /** Reads a table as a parallel text. Each of these columns becomes a document, and each row a segment whose attributes are the other columns. It must be at least 2 in length. */
    languageColumns?: string[];
    /** Whether a table has a row of column names. It is detected by default. */
    header?: boolean;
    /** The row of column names, counted from 1 as in a spreadsheet, or 0 for none. It is detected by default. It must be an integer, from 0 to 100. */
    headerRow?: number;
    /** The first row that is a document, counted from 1. Rows between the header and this one, such as units, are skipped. It must be an integer, from 1 to 101. */
    firstDataRow?: number;
    /** Whether to also import rows that look like totals, units, rows of dashes or repeats of the header. */
    keepAllRows?: boolean;
    /** The separator of a text table's cells, or "" for a single column. It is detected by default. */
    delimiter?: "" | "\t" | "," | ";" | "|";
    /** How quotation marks in a text table are read. "standard" accepts every well-formed quoted cell, and "none" reads all marks as text. By default a quoted cell is accepted unless its lines look like rows of the table. */
    quoting?: "none" | "standard";
    /** Whether HTML's tags and entities in a table's cells stay as they are written. By default they become plain text. */
    keepHtml?: boolean;
    /** Imports a random sample of each table's rows instead of all of them. */
    sample?: RowSample;
    /** Which alternative of a TEI `choice` element or a FoLiA correction is read. @default "edited" */
    reading?: "edited" | "original";
    /** Whether the front matter of a TEI file is imported. @default true */
    front?: boolean;
    /** Whether the back matter of a TEI file is imported. @default true */
    back?: boolean;
    /** Splits a TEI file into a document for each speaker or for each division. @default "none" */
    split?: "division" | "none" | "speaker";
    /** The depth at which a TEI file is split by division. In a play, 1 selects acts and 2 selects scenes. It must be an integer, at least 1. @default 1 */
    divisionDepth?: number;
    /** For XML other than TEI, ALTO, PAGE and FoLiA, or with the `format` "xml": its documents, text and fields. */
    xmlMapping?: XmlMapping;
    /** Whether pages in ALTO or PAGE XML are joined into one document. By default those of a directory or a METS file are. With true, so are those outside any directory. With false, each page is a document. Images are joined, by directory, only with true. */
    joinPages?: boolean;
    /** Whether notes are moved from the running text to the end of the document, or omitted. @default "end" */
    notes?: "end" | "omit";
    /** Whether words that are hyphenated at line ends are rejoined. By default, only in PDF and scanned pages. */
    rejoinHyphens?: boolean;
    /** Whether Project Gutenberg's header and licence, and Aozora Bunko's header and colophon, are imported as text. @default false */
    keepBoilerplate?: boolean;
    /** Whether to divide plain text, Markdown, HTML, DOCX, ODT and EPUB into chapters by their headings. Each chapter is a `div` span with `type` "chapter", its heading as `n`, and a running `number`. By default, only with `chapterPattern`. */
    chapters?: boolean;
    /** A regular expression for the lines that are chapter headings, such as "^LETTER \d+". By default they are detected. */
    chapterPattern?: string;
    /** The names of a vertical file's columns, if the file does not declare them. By default the order of word, pos and lemma is detected. Further columns are named by position, from column4. */
    verticalColumns?: string[];
    /** Whether each tier of a CHAT, TextGrid or ELAN file is read as text, by its name, such as `{ "*MOT": false }`. A tier that is not named here is read if it holds speech that no other tier repeats. */
    tiers?: Record<string, boolean>;
    /** Whether captions keep the lines that they repeat while scrolling, and speakers' names before a colon, as text. */
    verbatimCaptions?: boolean;
    /** Whether a Nexis or Factiva download becomes a document for each article, as it does by default. */
    splitArticles?: boolean;
    /** A pattern that extracts fields from file names, such as `{year}_{country}_{speaker}`. `*` skips text, and `/` includes directory names. */
    pattern?: string;
    /** A table of metadata with a row for each document and a column that names the document or its file. */
    metadataTable?: InputFile;
    /** The metadata table's column that names the documents. By default, the one that the corpus last used, or else the one that matches the most documents. */
    joinColumn?: string;
    /** The metadata table's row of column names, counted from 1, or 0 for none. It is detected by default. It must be an integer, from 0 to 100. */
    metadataHeaderRow?: number;
    /** The files to import. Archives are extracted. It must be at least 1 in length. */
    files: ImportFile[];
    /** Whether a table among the files is used as metadata if its rows name the other files. If false, it is imported as text. @default true */
    findMetadataTables?: boolean;
    /** What happens to a file that has the path of one in the corpus, but different content. "replace" updates the stored documents to match it, and "keep-both" adds it under a numbered name. @default "skip" */
    changedFiles?: "keep-both" | "replace" | "skip";
    /** The word rules of a new corpus. An existing corpus keeps its own. @default {} */
    rules?: RuleChanges;
    /** The spelling and lemma lists of a new corpus. @default {} */
    lists?: ListChanges;
    /** The `id` that the corpus of this name must have, or null if no corpus may have the name yet. */
    corpusId?: null | string;
    /** The maximum length of the report's `read` and `skipped`. Further entries are in `more`. It must be an integer, at least 1. */
    listed?: number;
  }, options?: CallOptions): Promise<ImportReport>;

  /** Undoes an import, given the fields of its report's `added`, and returns the corpus's summary. If no document remains, it deletes the corpus and returns undefined. An import that replaced documents can be undone only until the corpus next changes. */
  undoImport(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The `id` in the corpus's summary. If it is given, the call rejects when the name now refers to another corpus, as it can after a deletion in another tab. */
    corpusId?: string;
    /** The id of the first document that the import added. It must be an integer, at least 0. */
    firstId: number;
    /** The number of documents that the import added. It must be an integer, at least 0. */
    documents: number;
    /** The revision that the import created. If it is still current, the previous revision is restored. It must be an integer, at least 0. */
    revision?: number;
    /** Whether the import replaced stored documents. @default false */
    hasReplaced?: boolean;
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Lists a corpus's topic models and word vectors. */
  listModels(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<ModelRow[]>;

  /** Deletes a model. */
  deleteModel(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
  }, options?: CallOptions): Promise<void>;

  /** Returns a model as a file. */
  exportModel(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The file format. The "mallet-" formats and "topics-csv" are for topic models, and the others for word vectors. */
    format: "glove-text" | "mallet-doc-topics" | "mallet-input" | "mallet-keys" | "mallet-state" | "projector-metadata" | "projector-vectors" | "topics-csv" | "word2vec-binary" | "word2vec-text";
  }, options?: CallOptions): Promise<Blob>;

  /** Lists a network's nodes with their measures. `exportTable` writes them as a node table for Gephi. */
  networkNodes(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The entities that are nodes, as in `entities`. It is required without `series`. */
    source?: "markup" | "speakers" | "tags";
    /** Further nodes, each of which is mentioned by the hits of a search. Its id is "search:" followed by its name. @default [] */
    series?: {
      /** The name of the node. */
      name: string;
      /** Its search, such as a category of a dictionary. */
      search: Search;
    }[];
    /** What two nodes must share: "s", "p", another kind of span or type of division, "document", or a window of about this number of words. "scene" falls back to the innermost division, and then to the document. The default is "scene" for speakers, and otherwise 100. */
    passage?: string | number;
    /** The kinds of entity that are nodes. By default, all but "ignored". */
    kinds?: ("ignored" | "organisation" | "other" | "person" | "place" | "unknown")[];
    /** The minimum number of mentions of a node. It must be an integer, at least 1. @default 1 */
    minCount?: number;
    /** Uses only this many nodes, those with the most mentions. By default, all, if there are at most 20,000. It must be an integer, from 1 to 20,000. */
    maxNodes?: number;
    /** The minimum number of shared passages of an edge. It must be an integer, at least 1. @default 1 */
    minWeight?: number;
    /** The random seed of the search for communities. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** Lists only the rows with a name that contains this text, in any letter case. The network stays the same. */
    filter?: string;
    /** The column to sort by. Communities ascend, and all else descends. @default "degree" */
    sortBy?: "betweenness" | "community" | "count" | "degree" | "passages" | "weightedDegree";
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: NetworkNode[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The number of nodes. */
    nodeCount: number;
    /** The number of nodes that there would be without `maxNodes`. */
    candidateCount: number;
    /** The number of edges. */
    edgeCount: number;
  }>;

  /** Lists a network's edges, heaviest first. `exportTable` writes them as an edge table for Gephi. */
  networkEdges(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The entities that are nodes, as in `entities`. It is required without `series`. */
    source?: "markup" | "speakers" | "tags";
    /** Further nodes, each of which is mentioned by the hits of a search. Its id is "search:" followed by its name. @default [] */
    series?: {
      /** The name of the node. */
      name: string;
      /** Its search, such as a category of a dictionary. */
      search: Search;
    }[];
    /** What two nodes must share: "s", "p", another kind of span or type of division, "document", or a window of about this number of words. "scene" falls back to the innermost division, and then to the document. The default is "scene" for speakers, and otherwise 100. */
    passage?: string | number;
    /** The kinds of entity that are nodes. By default, all but "ignored". */
    kinds?: ("ignored" | "organisation" | "other" | "person" | "place" | "unknown")[];
    /** The minimum number of mentions of a node. It must be an integer, at least 1. @default 1 */
    minCount?: number;
    /** Uses only this many nodes, those with the most mentions. By default, all, if there are at most 20,000. It must be an integer, from 1 to 20,000. */
    maxNodes?: number;
    /** The minimum number of shared passages of an edge. It must be an integer, at least 1. @default 1 */
    minWeight?: number;
    /** Lists only the rows with a name that contains this text, in any letter case. The network stays the same. */
    filter?: string;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: NetworkEdge[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The number of nodes. */
    nodeCount: number;
    /** The number of nodes that there would be without `maxNodes`. */
    candidateCount: number;
    /** The number of edges. */
    edgeCount: number;
  }>;

  /** Returns all of a network's nodes with positions for drawing, and its heaviest edges. */
  networkLayout(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The entities that are nodes, as in `entities`. It is required without `series`. */
    source?: "markup" | "speakers" | "tags";
    /** Further nodes, each of which is mentioned by the hits of a search. Its id is "search:" followed by its name. @default [] */
    series?: {
      /** The name of the node. */
      name: string;
      /** Its search, such as a category of a dictionary. */
      search: Search;
    }[];
    /** What two nodes must share: "s", "p", another kind of span or type of division, "document", or a window of about this number of words. "scene" falls back to the innermost division, and then to the document. The default is "scene" for speakers, and otherwise 100. */
    passage?: string | number;
    /** The kinds of entity that are nodes. By default, all but "ignored". */
    kinds?: ("ignored" | "organisation" | "other" | "person" | "place" | "unknown")[];
    /** The minimum number of mentions of a node. It must be an integer, at least 1. @default 1 */
    minCount?: number;
    /** Uses only this many nodes, those with the most mentions. By default, all, if there are at most 20,000. It must be an integer, from 1 to 20,000. */
    maxNodes?: number;
    /** The minimum number of shared passages of an edge. It must be an integer, at least 1. @default 1 */
    minWeight?: number;
    /** The random seed of the search for communities. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** The maximum number of edges to return. The layout and the measures use all. It must be an integer, at least 0. @default 2000 */
    edgeLimit?: number;
  }, options?: CallOptions): Promise<NetworkLayout>;

  /** Lists the passages of a node, or those that the two nodes of an edge share, in corpus order. */
  networkPassages(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The entities that are nodes, as in `entities`. It is required without `series`. */
    source?: "markup" | "speakers" | "tags";
    /** Further nodes, each of which is mentioned by the hits of a search. Its id is "search:" followed by its name. @default [] */
    series?: {
      /** The name of the node. */
      name: string;
      /** Its search, such as a category of a dictionary. */
      search: Search;
    }[];
    /** What two nodes must share: "s", "p", another kind of span or type of division, "document", or a window of about this number of words. "scene" falls back to the innermost division, and then to the document. The default is "scene" for speakers, and otherwise 100. */
    passage?: string | number;
    /** The ids of one or two nodes. It must be from 1 to 2 in length. */
    nodes: string[];
  }, options?: CallOptions): Promise<NetworkPassages>;

  /** Returns a network as a GEXF file, with its nodes' measures and positions. */
  exportNetwork(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The entities that are nodes, as in `entities`. It is required without `series`. */
    source?: "markup" | "speakers" | "tags";
    /** Further nodes, each of which is mentioned by the hits of a search. Its id is "search:" followed by its name. @default [] */
    series?: {
      /** The name of the node. */
      name: string;
      /** Its search, such as a category of a dictionary. */
      search: Search;
    }[];
    /** What two nodes must share: "s", "p", another kind of span or type of division, "document", or a window of about this number of words. "scene" falls back to the innermost division, and then to the document. The default is "scene" for speakers, and otherwise 100. */
    passage?: string | number;
    /** The kinds of entity that are nodes. By default, all but "ignored". */
    kinds?: ("ignored" | "organisation" | "other" | "person" | "place" | "unknown")[];
    /** The minimum number of mentions of a node. It must be an integer, at least 1. @default 1 */
    minCount?: number;
    /** Uses only this many nodes, those with the most mentions. By default, all, if there are at most 20,000. It must be an integer, from 1 to 20,000. */
    maxNodes?: number;
    /** The minimum number of shared passages of an edge. It must be an integer, at least 1. @default 1 */
    minWeight?: number;
    /** The random seed of the search for communities. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
  }, options?: CallOptions): Promise<Blob>;

  /** Lists the pins in a corpus's notebook, in order. */
  listPins(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<{
    /** The title of the pin. */
    title: string;
    /** The user's note on the pin. */
    note: string;
    /** The URL fragment that opens the view with its request. */
    link: string;
    /** Snapshots of the view's content. */
    exhibits: (ChartExhibit | QuotationExhibit | TableExhibit)[];
    /** The method of each result in the view, as pairs of a term and its value. */
    methods: [string, string][][];
    /** The name and the fingerprint of each dictionary that those results used. */
    dictionaries?: [string, string][];
    /** The id of the pin. */
    id: string;
    /** When the pin was added, as an ISO 8601 timestamp. */
    pinned: string;
    /** The corpus's fingerprint at that time. */
    fingerprint: string;
    /** The results of which the pin keeps all rows, if any. `pinRows` reads them. */
    tables?: {
      /** The name of the call that returned the rows. */
      call: string;
      /** The headings of the columns, as in a CSV export. */
      header: string[];
      /** The number of rows. */
      total: number;
    }[];
  }[]>;

  /** Adds a pin at the end of a corpus's notebook. */
  addPin(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The title of the pin. */
    title: string;
    /** The user's note on the pin. */
    note: string;
    /** The URL fragment that opens the view with its request. */
    link: string;
    /** Snapshots of the view's content. */
    exhibits: (ChartExhibit | QuotationExhibit | TableExhibit)[];
    /** The method of each result in the view, as pairs of a term and its value. */
    methods: [string, string][][];
    /** The name and the fingerprint of each dictionary that those results used. */
    dictionaries?: [string, string][];
    /** Calls to run now. The pin keeps all the rows of each, as `exportTable` would write them. @default [] */
    tables?: {
      /** The name of a call that returns a list. */
      call: string;
      /** That call's request. Its `offset` and `limit` are ignored. */
      request: Record<string, unknown>;
    }[];
  }, options?: CallOptions): Promise<void>;

  /** Returns rows that a pin keeps, as they were when it was added. */
  pinRows(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The id of the pin. */
    id: string;
    /** An index into the pin's `tables`. It must be an integer, at least 0. @default 0 */
    table?: number;
  }, options?: CallOptions): Promise<{
    /** The headings of the columns. */
    header: string[];
    /** The number of rows in the whole table, regardless of `offset` and `limit`. */
    total: number;
    /** The cells of each row. */
    rows: (null | string | number | boolean)[][];
  }>;

  /** Replaces a pin's title and note. */
  editPin(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The title of the pin. */
    title: string;
    /** The user's note on the pin. */
    note: string;
    /** The id of the pin. */
    id: string;
  }, options?: CallOptions): Promise<void>;

  /** Moves a pin within the notebook. */
  movePin(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The id of the pin. */
    id: string;
    /** The pin's new index, from 0. It must be an integer, at least 0. */
    to: number;
  }, options?: CallOptions): Promise<void>;

  /** Removes a pin from the notebook. */
  removePin(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The id of the pin. */
    id: string;
  }, options?: CallOptions): Promise<void>;

  /** Lists the pages of a document that have a stored image. It is empty unless the import had `storePageImages`. */
  listPageImages(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The id of the document. It must be an integer, at least 0. */
    document: number;
  }, options?: CallOptions): Promise<PageEntry[]>;

  /** Returns the image of one page, and the boxes of its words. */
  pageImage(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The id of the document. It must be an integer, at least 0. */
    document: number;
    /** The page's index in the result of `listPageImages`. It must be an integer, at least 0. */
    page: number;
  }, options?: CallOptions): Promise<PageImage>;

  /** Aligns a text and its translations by sentence, and stores the segments. A document without a `language` gets one. */
  alignTexts(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The ids of the text and then of its translations. It must be from 2 to 20 in length. */
    documents: number[];
    /** Whether a document that is already in a parallel text leaves it. By default, the call rejects. @default false */
    replace?: boolean;
  }, options?: CallOptions): Promise<ParallelText>;

  /** Lists a corpus's parallel texts, which are groups of documents that translate each other. */
  parallelTexts(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
  }, options?: CallOptions): Promise<ParallelTextList>;

  /** Returns the segments of a parallel text, side by side. */
  alignedSegments(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The id of any of its documents. It must be an integer, at least 0. */
    document: number;
  }, options?: CallOptions): Promise<AlignedSegments>;

  /** Ranks the words in the segments that are aligned with a query's hits. The step `{ aligned: { query } }` selects a row's lines. */
  translations(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The text of the query. */
    query: string;
    /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. @default "simple" */
    syntax?: "category" | "cql" | "entity" | "simple";
    /** Whether a simple query distinguishes letter case. CQL has its own flags. @default false */
    matchCase?: boolean;
    /** Whether a simple query distinguishes accented letters from plain ones. @default true */
    matchAccents?: boolean;
    /** Whether each space-separated item of a simple query is a regular expression over one word. @default false */
    regex?: boolean;
    /** Whether punctuation in a simple query must also occur in the text. @default false */
    matchPunctuation?: boolean;
    /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. @default false */
    ignorePunctuation?: boolean;
    /** The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches. u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0. It must be from 0 to 3. */
    fuzzy?: number;
    /** Whether hits, windows and positions such as L5 stop at the end of a sentence. @default false */
    withinSentence?: boolean;
    /** Searches the text that a model of word vectors was trained on, instead of the current text. */
    vectors?: VectorsFilter;
    /** Keeps the hits whose first word a topic model assigned to this topic. With an empty query, every such word is a hit. */
    topic?: TopicFilter;
    /** Filters and samples. Each step applies to the hits that the previous step kept. @default [] */
    steps?: ({
      /** Filters the hits by their context. */
      near: ContextFilter;
    } | {
      /** Filters the hits by the value of a key. */
      only: KeyFilter;
    } | {
      /** Filters the hits in a parallel text by their translation. */
      aligned: AlignedFilter;
    } | {
      /** Keeps a random sample of this many hits. It must be an integer, at least 0. */
      sample: number;
      /** The random seed of that sample. It must be an integer, from 0 to 4,294,967,295. @default 1 */
      seed?: number;
    })[];
    /** Context filters, which apply before `sample`, `only` and `steps`. @default [] */
    near?: ContextFilter[];
    /** Keeps a random sample of this many hits, after `near` and before `only` and `steps`. It must be an integer, at least 0. */
    sample?: number;
    /** Key filters, which apply after `near` and `sample`, and before `steps`. @default [] */
    only?: KeyFilter[];
    /** The random seed for `sample` and `shuffle`. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** Labels that sorting and `only` use instead of the stored ones, so that labelling a line does not move it. */
    formerLabels?: LabelledLine[];
    /** Reads only the translations in this `language`. By default, all of them. */
    alignedLanguage?: string;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: TranslationRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Returns a project file, which has corpora with everything that belongs to them. */
  exportProject(request: {
    /** The names of the corpora to export. By default, all. It must be at least 1 in length. */
    corpora?: string[];
    /** Whether to include models, vocabularies and detached coded passages that contain words of removed documents or of a corpus that is not exported. @default false */
    includeRemovedText?: boolean;
  }, options?: CallOptions): Promise<{
    /** The project file. */
    file: Blob;
    /** The items that were not exported. */
    omitted: OmittedItem[];
    /** The same omissions as sentences for display. */
    notes: string[];
  }>;

  /** Adds the contents of a project file atomically, and returns the summaries of its corpora. A name that is in use gets a number. */
  openProject(request: {
    /** The project file. */
    file: Blob;
  }, options?: CallOptions): Promise<CorpusSummary[]>;

  /** Verifies the checksums of all stored data of a corpus and of what belongs to it. */
  checkCorpus(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<DamageReport>;

  /** Discards what `checkCorpus` reports as lost, rebuilds the corpus from the rest, and returns its summary. */
  repairCorpus(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Lists the imports that were interrupted, as by closing the tab. Importing the same files again resumes one. */
  unfinishedImports(request: Record<string, never>, options?: CallOptions): Promise<UnfinishedImport[]>;

  /** Deletes the stored data of an interrupted import. */
  discardUnfinishedImport(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<void>;

  /** Ranks the passages that have any word of a question or of a quoted passage, by BM25. */
  searchPassages(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** Plain text. Its stop words are ignored, unless it has no other words. It must be at most 20000 characters long. */
    text: string;
    /** Each document, or each part of it that the scope selects, is divided into equal passages of about this many words. It must be an integer, from 10 to 2,000. @default 100 */
    passageWords?: number;
    /** The name of a vector model. Each word of `text` then also matches its nearest neighbours, at a lower weight. It must be at most 200 characters long. */
    model?: string;
  }, options?: CallOptions): Promise<RankedPassages>;

  /** Ranks the scope's other documents by BM25, with the most distinctive words of one document as the query. */
  similarDocuments(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The id of the document, which need not be in the scope. It must be an integer, at least 0. */
    document: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: SimilarDocument[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Lists the pairs of similar passages in different documents, each pair once. */
  findReuse(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The sources in which to look for the scope's passages: the "rest" of the corpus, or a scope of this or another corpus. By default, the scope's documents are compared with each other. */
    against?: "rest" | {
      /** The name of the corpus to compare with. By default, the request's corpus. It must be at most 200 characters long. */
      corpus?: string;
      /** Its documents, by default all. The attribute is that of the request's scope. */
      scope?: Scope;
    };
    /** The minimum number of words in each passage of a pair. It must be an integer, at least 5. @default 15 */
    minWords?: number;
    /** A phrase with more occurrences is a formula. Its copies are paired with its first copy, and not with each other. It must be an integer, from 2 to 1,000. @default 20 */
    maxRepeats?: number;
    /** Whether to include the pairs of fewer than 50 words that consist mostly of formulas. @default false */
    includeFormulas?: boolean;
    /** The date or number field that orders the documents, or "" for corpus order. By default, a field of dates or years. */
    dateField?: string;
    /** The maximum number of words in a passage's `excerpt`. It must be an integer, at least 0. @default 100 */
    excerptWords?: number;
    /** The order: longest or most similar first, or by the document and position of the source or of the target. @default "words" */
    sortBy?: "similarity" | "source" | "target" | "words";
    /** Lists only the pairs between the two documents of the pair with this number. It must be an integer, at least 0. */
    documentsOfPair?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: ReusePairRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Aligns the passages of one pair of `findReuse`, as rows of about 40 words with their differences. */
  reuseAlignment(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The sources in which to look for the scope's passages: the "rest" of the corpus, or a scope of this or another corpus. By default, the scope's documents are compared with each other. */
    against?: "rest" | {
      /** The name of the corpus to compare with. By default, the request's corpus. It must be at most 200 characters long. */
      corpus?: string;
      /** Its documents, by default all. The attribute is that of the request's scope. */
      scope?: Scope;
    };
    /** The minimum number of words in each passage of a pair. It must be an integer, at least 5. @default 15 */
    minWords?: number;
    /** A phrase with more occurrences is a formula. Its copies are paired with its first copy, and not with each other. It must be an integer, from 2 to 1,000. @default 20 */
    maxRepeats?: number;
    /** Whether to include the pairs of fewer than 50 words that consist mostly of formulas. @default false */
    includeFormulas?: boolean;
    /** The date or number field that orders the documents, or "" for corpus order. By default, a field of dates or years. */
    dateField?: string;
    /** The pair's number in a result with the same settings. It must be an integer, at least 0. @default 0 */
    pair?: number;
  }, options?: CallOptions): Promise<ReuseAlignment>;

  /** Groups the passages of `findReuse` into clusters of reprints, those with the most copies first. */
  reuseClusters(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The sources in which to look for the scope's passages: the "rest" of the corpus, or a scope of this or another corpus. By default, the scope's documents are compared with each other. */
    against?: "rest" | {
      /** The name of the corpus to compare with. By default, the request's corpus. It must be at most 200 characters long. */
      corpus?: string;
      /** Its documents, by default all. The attribute is that of the request's scope. */
      scope?: Scope;
    };
    /** The minimum number of words in each passage of a pair. It must be an integer, at least 5. @default 15 */
    minWords?: number;
    /** A phrase with more occurrences is a formula. Its copies are paired with its first copy, and not with each other. It must be an integer, from 2 to 1,000. @default 20 */
    maxRepeats?: number;
    /** Whether to include the pairs of fewer than 50 words that consist mostly of formulas. @default false */
    includeFormulas?: boolean;
    /** The date or number field that orders the documents, or "" for corpus order. By default, a field of dates or years. */
    dateField?: string;
    /** The maximum number of words in a passage's `excerpt`. It must be an integer, at least 0. @default 100 */
    excerptWords?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: ClusterRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Lists the copies in one cluster of `reuseClusters`, in date order. */
  clusterPassages(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The sources in which to look for the scope's passages: the "rest" of the corpus, or a scope of this or another corpus. By default, the scope's documents are compared with each other. */
    against?: "rest" | {
      /** The name of the corpus to compare with. By default, the request's corpus. It must be at most 200 characters long. */
      corpus?: string;
      /** Its documents, by default all. The attribute is that of the request's scope. */
      scope?: Scope;
    };
    /** The minimum number of words in each passage of a pair. It must be an integer, at least 5. @default 15 */
    minWords?: number;
    /** A phrase with more occurrences is a formula. Its copies are paired with its first copy, and not with each other. It must be an integer, from 2 to 1,000. @default 20 */
    maxRepeats?: number;
    /** Whether to include the pairs of fewer than 50 words that consist mostly of formulas. @default false */
    includeFormulas?: boolean;
    /** The date or number field that orders the documents, or "" for corpus order. By default, a field of dates or years. */
    dateField?: string;
    /** The maximum number of words in a passage's `excerpt`. It must be an integer, at least 0. @default 100 */
    excerptWords?: number;
    /** The cluster's number in a result with the same settings. It must be an integer, at least 0. @default 0 */
    cluster?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: ClusterPassageRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Sums the pairs of `findReuse` for each two documents, those that share the most words first. */
  reuseLinks(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The sources in which to look for the scope's passages: the "rest" of the corpus, or a scope of this or another corpus. By default, the scope's documents are compared with each other. */
    against?: "rest" | {
      /** The name of the corpus to compare with. By default, the request's corpus. It must be at most 200 characters long. */
      corpus?: string;
      /** Its documents, by default all. The attribute is that of the request's scope. */
      scope?: Scope;
    };
    /** The minimum number of words in each passage of a pair. It must be an integer, at least 5. @default 15 */
    minWords?: number;
    /** A phrase with more occurrences is a formula. Its copies are paired with its first copy, and not with each other. It must be an integer, from 2 to 1,000. @default 20 */
    maxRepeats?: number;
    /** Whether to include the pairs of fewer than 50 words that consist mostly of formulas. @default false */
    includeFormulas?: boolean;
    /** The date or number field that orders the documents, or "" for corpus order. By default, a field of dates or years. */
    dateField?: string;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: ReuseLinkRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Lists the scope's documents that nearly duplicate another. The earliest of each set of copies is not listed. */
  nearDuplicates(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The sources in which to look for the scope's passages: the "rest" of the corpus, or a scope of this or another corpus. By default, the scope's documents are compared with each other. */
    against?: "rest" | {
      /** The name of the corpus to compare with. By default, the request's corpus. It must be at most 200 characters long. */
      corpus?: string;
      /** Its documents, by default all. The attribute is that of the request's scope. */
      scope?: Scope;
    };
    /** The minimum number of words in each passage of a pair. It must be an integer, at least 5. @default 15 */
    minWords?: number;
    /** A phrase with more occurrences is a formula. Its copies are paired with its first copy, and not with each other. It must be an integer, from 2 to 1,000. @default 20 */
    maxRepeats?: number;
    /** Whether to include the pairs of fewer than 50 words that consist mostly of formulas. @default false */
    includeFormulas?: boolean;
    /** The date or number field that orders the documents, or "" for corpus order. By default, a field of dates or years. */
    dateField?: string;
    /** Two documents are near-duplicates if they share this percentage of the longer one's words. It must be from 1 to 100. @default 80 */
    minShared?: number;
  }, options?: CallOptions): Promise<NearDuplicates>;

  /** Lists a corpus's saved searches, in the order in which they were added. */
  listSavedSearches(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<{
    /** The name, which is unique in the corpus. */
    name: string;
    /** The query with its options. */
    search: Search;
  }[]>;

  /** Stores a search with a corpus under a name. Project files include it. */
  saveSearch(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the saved search. It must be at most 200 characters long. */
    name: string;
    /** The query with its options. */
    search: Search;
    /** Whether to replace a saved search of the same name. Otherwise that is an error. @default false */
    replace?: boolean;
  }, options?: CallOptions): Promise<void>;

  /** Deletes a saved search and returns it. */
  deleteSavedSearch(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the saved search. It must be at most 200 characters long. */
    name: string;
  }, options?: CallOptions): Promise<{
    /** The name, which is unique in the corpus. */
    name: string;
    /** The query with its options. */
    search: Search;
  }>;

  /** Lists the last 100 distinct searches of a corpus's history, the newest first. */
  listSearchHistory(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<Search[]>;

  /** Adds a search to a corpus's history, as a search box does. Other calls do not, and project files omit the history. */
  addToSearchHistory(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The query with its options. */
    search: Search;
  }, options?: CallOptions): Promise<void>;

  /** Deletes a corpus's search history. Its saved searches are unchanged. */
  clearSearchHistory(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<void>;

  /** Returns a lemma's collocates by grammatical relation. The corpus must have dependencies. The first call after its text has changed builds and stores an index. */
  wordSketch(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** A lemma, or an inflected form, which stands for its usual lemma. Letter case is ignored. */
    word: string;
    /** The lemma's tag in the `pos` column, as written. By default, its most frequent one in the scope. */
    partOfSpeech?: string;
    /** The minimum frequency of a listed collocate in its relation. It must be an integer, at least 1. @default 1 */
    minCount?: number;
    /** The order of each relation's collocates, from the highest value. @default "logDice" */
    sort?: "count" | "logDice";
    /** The number of collocates to skip in each relation. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of collocates to return for each relation. It must be an integer, at least 0. @default 10 */
    limit?: number;
  }, options?: CallOptions): Promise<WordSketch>;

  /** Compares the sketches of two lemmas, or of a lemma in two scopes. Rows come from each side's ranking in turn. */
  sketchDifference(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** A lemma, or an inflected form, which stands for its usual lemma. Letter case is ignored. */
    word: string;
    /** The lemma's tag in the `pos` column, as written. By default, its most frequent one in the scope. */
    partOfSpeech?: string;
    /** The minimum frequency of a listed collocate in its relation. It must be an integer, at least 1. @default 1 */
    minCount?: number;
    /** The order of each relation's collocates, from the highest value. @default "logDice" */
    sort?: "count" | "logDice";
    /** The number of collocates to skip in each relation. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of collocates to return for each relation. It must be an integer, at least 0. @default 10 */
    limit?: number;
    /** The second lemma or inflected form. By default, the first lemma. */
    otherWord?: string;
    /** Its tag. By default, that of the first lemma if it occurs with it, and otherwise its most frequent one. */
    otherPartOfSpeech?: string;
    /** The text of the second sketch. By default, `scope`. */
    otherScope?: Scope;
  }, options?: CallOptions): Promise<SketchDifference>;

  /** Returns the lemmas with the same part of speech that share collocates with a lemma, the most similar first. */
  thesaurus(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** A lemma, or an inflected form, which stands for its usual lemma. Letter case is ignored. */
    word: string;
    /** The lemma's tag in the `pos` column, as written. By default, its most frequent one in the scope. */
    partOfSpeech?: string;
  }, options?: CallOptions): Promise<Thesaurus>;

  /** Returns the distance between every two documents or samples, on the z-scores of their most frequent features. */
  documentDistances(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
    field?: string;
    /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
    span?: string;
    /** The width of a group of numbers or dates, as in `trends`. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. It must be an integer, at least 10. */
    sampleSize?: number;
    /** Texts with fewer words are omitted. It must be an integer, at least 1. @default 1 */
    minWords?: number;
    /** The field whose value is a sample's `class`, such as its author. */
    classBy?: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. @default "token" */
    unit?: "character" | "token";
    /** The number of tokens or characters in a feature. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** A feature must occur in at least this percentage of the samples. It must be from 0 to 100. @default 0 */
    culling?: number;
    /** Words, such as pronouns or names, that no feature may contain or be counted in. */
    excludedWords?: string[];
    /** The number of most frequent features to use, or all if there are fewer. It must be an integer, from 2 to 5,000. @default 300 */
    featureCount?: number;
    /** Burrows's Delta, Eder's Delta or cosine Delta. @default "cosine-delta" */
    measure?: "cosine-delta" | "delta" | "eder-delta";
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. By default, all. It must be an integer, at least 0. */
    limit?: number;
  }, options?: CallOptions): Promise<{
    /** The samples, in the order of their texts. Other fields refer to them by index. */
    samples: StyleSample[];
    /** The classes of the samples, in the order of the field's values. */
    classes: string[];
    /** Whether the classes are numbers or dates. */
    hasOrderedClasses: boolean;
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The number of samples. */
    total: number;
    /** A symmetric matrix with a column for each sample, and a row for each from `offset` on. Rows are plain arrays. */
    distances: ArrayLike<number>[];
  }>;

  /** Returns the document-by-term matrix: the value of each of the most frequent features in each sample. */
  featureMatrix(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
    field?: string;
    /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
    span?: string;
    /** The width of a group of numbers or dates, as in `trends`. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. It must be an integer, at least 10. */
    sampleSize?: number;
    /** Texts with fewer words are omitted. It must be an integer, at least 1. @default 1 */
    minWords?: number;
    /** The field whose value is a sample's `class`, such as its author. */
    classBy?: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. @default "token" */
    unit?: "character" | "token";
    /** The number of tokens or characters in a feature. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** A feature must occur in at least this percentage of the samples. It must be from 0 to 100. @default 0 */
    culling?: number;
    /** Words, such as pronouns or names, that no feature may contain or be counted in. */
    excludedWords?: string[];
    /** The number of most frequent features to use, or all if there are fewer. It must be an integer, from 2 to 5,000. @default 300 */
    featureCount?: number;
    /** Whether a cell is a count, a percentage of the sample's words, or that percentage's z-score. @default "count" */
    values?: "count" | "percentage" | "z-score";
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** Its name for display. */
      label: string;
      /** Its value of `classBy`. Absent if it has none, or more than one. */
      class?: string;
      /** The number of its words. */
      wordCount: number;
      /** The id of the document in which it starts. */
      documentId: number;
      /** The number of words before its start in that document. */
      position: number;
      /** A scope that selects its words. */
      scope: Scope;
      /** The value of each feature. */
      values: number[];
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The features, most frequent first. */
    features: StyleFeature[];
  }>;

  /** Clusters the samples by Ward's method, with the update applied to the distances as they are (R's `ward.D`). */
  styleClusters(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
    field?: string;
    /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
    span?: string;
    /** The width of a group of numbers or dates, as in `trends`. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. It must be an integer, at least 10. */
    sampleSize?: number;
    /** Texts with fewer words are omitted. It must be an integer, at least 1. @default 1 */
    minWords?: number;
    /** The field whose value is a sample's `class`, such as its author. */
    classBy?: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. @default "token" */
    unit?: "character" | "token";
    /** The number of tokens or characters in a feature. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** A feature must occur in at least this percentage of the samples. It must be from 0 to 100. @default 0 */
    culling?: number;
    /** Words, such as pronouns or names, that no feature may contain or be counted in. */
    excludedWords?: string[];
    /** The number of most frequent features to use, or all if there are fewer. It must be an integer, from 2 to 5,000. @default 300 */
    featureCount?: number;
    /** Burrows's Delta, Eder's Delta or cosine Delta. @default "cosine-delta" */
    measure?: "cosine-delta" | "delta" | "eder-delta";
  }, options?: CallOptions): Promise<StyleTree>;

  /** Clusters the samples at several numbers of features, and returns the splits that most of those trees have. */
  styleConsensus(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
    field?: string;
    /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
    span?: string;
    /** The width of a group of numbers or dates, as in `trends`. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. It must be an integer, at least 10. */
    sampleSize?: number;
    /** Texts with fewer words are omitted. It must be an integer, at least 1. @default 1 */
    minWords?: number;
    /** The field whose value is a sample's `class`, such as its author. */
    classBy?: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. @default "token" */
    unit?: "character" | "token";
    /** The number of tokens or characters in a feature. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** A feature must occur in at least this percentage of the samples. It must be from 0 to 100. @default 0 */
    culling?: number;
    /** Words, such as pronouns or names, that no feature may contain or be counted in. */
    excludedWords?: string[];
    /** The largest number of most frequent features to use, or all if there are fewer. It must be an integer, from 2 to 5,000. @default 1000 */
    maxFeatureCount?: number;
    /** The number of equal steps up to `maxFeatureCount`. The analysis is repeated at each. It must be an integer, from 3 to 50. @default 10 */
    stepCount?: number;
    /** Burrows's Delta, Eder's Delta or cosine Delta. @default "cosine-delta" */
    measure?: "cosine-delta" | "delta" | "eder-delta";
  }, options?: CallOptions): Promise<StyleTree>;

  /** Projects the samples and the features onto two axes. */
  styleMap(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
    field?: string;
    /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
    span?: string;
    /** The width of a group of numbers or dates, as in `trends`. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. It must be an integer, at least 10. */
    sampleSize?: number;
    /** Texts with fewer words are omitted. It must be an integer, at least 1. @default 1 */
    minWords?: number;
    /** The field whose value is a sample's `class`, such as its author. */
    classBy?: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. @default "token" */
    unit?: "character" | "token";
    /** The number of tokens or characters in a feature. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** A feature must occur in at least this percentage of the samples. It must be from 0 to 100. @default 0 */
    culling?: number;
    /** Words, such as pronouns or names, that no feature may contain or be counted in. */
    excludedWords?: string[];
    /** The number of most frequent features to use, or all if there are fewer. It must be an integer, from 2 to 5,000. @default 300 */
    featureCount?: number;
    /** Principal components of the z-scores, or a correspondence analysis of the counts. @default "pca" */
    projection?: "correspondence" | "pca";
  }, options?: CallOptions): Promise<StyleMap>;

  /** Returns each sample's nearest neighbours. */
  styleNetwork(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
    field?: string;
    /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
    span?: string;
    /** The width of a group of numbers or dates, as in `trends`. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. It must be an integer, at least 10. */
    sampleSize?: number;
    /** Texts with fewer words are omitted. It must be an integer, at least 1. @default 1 */
    minWords?: number;
    /** The field whose value is a sample's `class`, such as its author. */
    classBy?: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. @default "token" */
    unit?: "character" | "token";
    /** The number of tokens or characters in a feature. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** A feature must occur in at least this percentage of the samples. It must be from 0 to 100. @default 0 */
    culling?: number;
    /** Words, such as pronouns or names, that no feature may contain or be counted in. */
    excludedWords?: string[];
    /** The number of most frequent features to use, or all if there are fewer. It must be an integer, from 2 to 5,000. @default 300 */
    featureCount?: number;
    /** Burrows's Delta, Eder's Delta or cosine Delta. @default "cosine-delta" */
    measure?: "cosine-delta" | "delta" | "eder-delta";
    /** The number of neighbours of each sample. It must be an integer, from 1 to 10. @default 3 */
    neighbourCount?: number;
  }, options?: CallOptions): Promise<{
    /** The samples, in the order of their texts. Other fields refer to them by index. */
    samples: StyleSample[];
    /** The classes of the samples, in the order of the field's values. */
    classes: string[];
    /** Whether the classes are numbers or dates. */
    hasOrderedClasses: boolean;
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: StyleEdge[];
  }>;

  /** Returns the features that bring two samples together or set them apart. */
  stylePair(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
    field?: string;
    /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
    span?: string;
    /** The width of a group of numbers or dates, as in `trends`. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. It must be an integer, at least 10. */
    sampleSize?: number;
    /** Texts with fewer words are omitted. It must be an integer, at least 1. @default 1 */
    minWords?: number;
    /** The field whose value is a sample's `class`, such as its author. */
    classBy?: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. @default "token" */
    unit?: "character" | "token";
    /** The number of tokens or characters in a feature. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** A feature must occur in at least this percentage of the samples. It must be from 0 to 100. @default 0 */
    culling?: number;
    /** Words, such as pronouns or names, that no feature may contain or be counted in. */
    excludedWords?: string[];
    /** The number of most frequent features to use, or all if there are fewer. It must be an integer, from 2 to 5,000. @default 300 */
    featureCount?: number;
    /** Burrows's Delta, Eder's Delta or cosine Delta. @default "cosine-delta" */
    measure?: "cosine-delta" | "delta" | "eder-delta";
    /** The index of one sample. It must be an integer, at least 0. @default 0 */
    first?: number;
    /** The index of the other sample. By default, the nearest. It must be an integer, at least 0. */
    second?: number;
    /** The column to sort by, in descending order. @default "contribution" */
    sortBy?: "agreement" | "contribution";
  }, options?: CallOptions): Promise<{
    /** The samples, in the order of their texts. Other fields refer to them by index. */
    samples: StyleSample[];
    /** The classes of the samples, in the order of the field's values. */
    classes: string[];
    /** Whether the classes are numbers or dates. */
    hasOrderedClasses: boolean;
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: PairFeatureRow[];
    /** The indexes of the two samples. */
    pair: [number, number];
    /** The distance from the first of them to each sample. */
    distances: number[];
  }>;

  /** Attributes each sample to the class of the nearest candidate sample from another text. */
  styleAttribution(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
    field?: string;
    /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
    span?: string;
    /** The width of a group of numbers or dates, as in `trends`. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. It must be an integer, at least 10. */
    sampleSize?: number;
    /** Texts with fewer words are omitted. It must be an integer, at least 1. @default 1 */
    minWords?: number;
    /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. @default "token" */
    unit?: "character" | "token";
    /** The number of tokens or characters in a feature. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** A feature must occur in at least this percentage of the samples. It must be from 0 to 100. @default 0 */
    culling?: number;
    /** Words, such as pronouns or names, that no feature may contain or be counted in. */
    excludedWords?: string[];
    /** The number of most frequent features to use, or all if there are fewer. It must be an integer, from 2 to 5,000. @default 300 */
    featureCount?: number;
    /** Burrows's Delta, Eder's Delta or cosine Delta. @default "cosine-delta" */
    measure?: "cosine-delta" | "delta" | "eder-delta";
    /** The field that names the author, or whatever else is to be attributed. */
    classBy: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** The classes whose samples are to be attributed, as are samples without a class. All other classes are candidates. By default, those with a name such as "disputed", "unknown" or "anonymous". */
    questioned?: string[];
    /** The samples that give each feature's mean and standard deviation: "all", or only those of "candidates". @default "all" */
    standardiseBy?: "all" | "candidates";
  }, options?: CallOptions): Promise<{
    /** The classes that were questioned. The others are the candidates. */
    questioned: string[];
    /** The samples, in the order of their texts. Other fields refer to them by index. */
    samples: StyleSample[];
    /** The classes of the samples, in the order of the field's values. */
    classes: string[];
    /** Whether the classes are numbers or dates. */
    hasOrderedClasses: boolean;
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The number of candidates' samples whose class also has another text. */
    testedCount: number;
    /** The number of those that were attributed to their own class. */
    correctCount: number;
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: AttributionRow[];
    /** The cells of the confusion matrix that are not 0. */
    confusion: {
      /** The class of the tested samples. */
      actual: string;
      /** The class that they were attributed to. */
      attributed: string;
      /** The number of those samples. */
      count: number;
    }[];
  }>;

  /** Repeats `styleAttribution` at several numbers of features. */
  attributionStability(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
    field?: string;
    /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
    span?: string;
    /** The width of a group of numbers or dates, as in `trends`. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. It must be an integer, at least 10. */
    sampleSize?: number;
    /** Texts with fewer words are omitted. It must be an integer, at least 1. @default 1 */
    minWords?: number;
    /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. @default "token" */
    unit?: "character" | "token";
    /** The number of tokens or characters in a feature. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** A feature must occur in at least this percentage of the samples. It must be from 0 to 100. @default 0 */
    culling?: number;
    /** Words, such as pronouns or names, that no feature may contain or be counted in. */
    excludedWords?: string[];
    /** The largest number of most frequent features to use, or all if there are fewer. It must be an integer, from 2 to 5,000. @default 1000 */
    maxFeatureCount?: number;
    /** The number of equal steps up to `maxFeatureCount`. The analysis is repeated at each. It must be an integer, from 3 to 50. @default 10 */
    stepCount?: number;
    /** Burrows's Delta, Eder's Delta or cosine Delta. @default "cosine-delta" */
    measure?: "cosine-delta" | "delta" | "eder-delta";
    /** The field that names the author, or whatever else is to be attributed. */
    classBy: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** The classes whose samples are to be attributed, as are samples without a class. All other classes are candidates. By default, those with a name such as "disputed", "unknown" or "anonymous". */
    questioned?: string[];
    /** The samples that give each feature's mean and standard deviation: "all", or only those of "candidates". @default "all" */
    standardiseBy?: "all" | "candidates";
  }, options?: CallOptions): Promise<{
    /** The classes that were questioned. The others are the candidates. */
    questioned: string[];
    /** The samples, in the order of their texts. Other fields refer to them by index. */
    samples: StyleSample[];
    /** The classes of the samples, in the order of the field's values. */
    classes: string[];
    /** Whether the classes are numbers or dates. */
    hasOrderedClasses: boolean;
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** One result for each number of features, in ascending order. */
    steps: {
      /** The number of candidates' samples whose class also has another text. */
      testedCount: number;
      /** The number of those that were attributed to their own class. */
      correctCount: number;
      /** The number of features. */
      featureCount: number;
      /** The attribution of each questioned sample. */
      verdicts: AttributionRow[];
    }[];
  }>;

  /** Scores each candidate for each questioned sample by the imposters method. */
  imposterScores(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
    field?: string;
    /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
    span?: string;
    /** The width of a group of numbers or dates, as in `trends`. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. It must be an integer, at least 10. */
    sampleSize?: number;
    /** Texts with fewer words are omitted. It must be an integer, at least 1. @default 1 */
    minWords?: number;
    /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. @default "token" */
    unit?: "character" | "token";
    /** The number of tokens or characters in a feature. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** A feature must occur in at least this percentage of the samples. It must be from 0 to 100. @default 0 */
    culling?: number;
    /** Words, such as pronouns or names, that no feature may contain or be counted in. */
    excludedWords?: string[];
    /** The number of most frequent features to use, or all if there are fewer. It must be an integer, from 2 to 5,000. @default 300 */
    featureCount?: number;
    /** Burrows's Delta, Eder's Delta or cosine Delta. @default "cosine-delta" */
    measure?: "cosine-delta" | "delta" | "eder-delta";
    /** The field that names the author, or whatever else is to be attributed. */
    classBy: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** The classes whose samples are to be attributed, as are samples without a class. All other classes are candidates. By default, those with a name such as "disputed", "unknown" or "anonymous". */
    questioned?: string[];
    /** The number of random halves of the features to try. It must be an integer, from 1 to 1,000. @default 100 */
    roundCount?: number;
    /** The seed of the random choices. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
  }, options?: CallOptions): Promise<{
    /** The classes that were questioned. The others are the candidates. */
    questioned: string[];
    /** The samples, in the order of their texts. Other fields refer to them by index. */
    samples: StyleSample[];
    /** The classes of the samples, in the order of the field's values. */
    classes: string[];
    /** Whether the classes are numbers or dates. */
    hasOrderedClasses: boolean;
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** The index of a questioned sample. */
      sample: number;
      /** A candidate's class. Candidates that score below 0.005 are omitted. */
      class: string;
      /** The mean probability, over the rounds, that the candidate is nearer than a random half of the imposters. */
      score: number;
      /** The index of the candidate's sample that is nearest on all features. */
      nearestSample: number;
    }[];
  }>;

  /** Attributes overlapping windows along one text. Features are standardised by the candidates' samples. */
  rollingAttribution(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
    field?: string;
    /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
    span?: string;
    /** The width of a group of numbers or dates, as in `trends`. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. It must be an integer, at least 10. */
    sampleSize?: number;
    /** Texts with fewer words are omitted. It must be an integer, at least 1. @default 1 */
    minWords?: number;
    /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. @default "token" */
    unit?: "character" | "token";
    /** The number of tokens or characters in a feature. It must be an integer, from 1 to 8. @default 1 */
    n?: number;
    /** A feature must occur in at least this percentage of the samples. It must be from 0 to 100. @default 0 */
    culling?: number;
    /** Words, such as pronouns or names, that no feature may contain or be counted in. */
    excludedWords?: string[];
    /** The number of most frequent features to use, or all if there are fewer. It must be an integer, from 2 to 5,000. @default 300 */
    featureCount?: number;
    /** Burrows's Delta, Eder's Delta or cosine Delta. @default "cosine-delta" */
    measure?: "cosine-delta" | "delta" | "eder-delta";
    /** The field that names the author, or whatever else is to be attributed. */
    classBy: {
      /** The name of a metadata field or, with `span`, of an attribute of those spans. */
      field: string;
      /** A kind of span or type of division. */
      span?: string;
    };
    /** The classes whose samples are to be attributed, as are samples without a class. All other classes are candidates. By default, those with a name such as "disputed", "unknown" or "anonymous". */
    questioned?: string[];
    /** The index of the text among the result's `texts`. By default, the first that is questioned, or else the first. It must be an integer, at least 0. */
    text?: number;
    /** The number of words in a window. By default 5,000, or half of a text that has fewer than 10,000. It must be an integer, at least 10. */
    windowSize?: number;
    /** The number of words between the starts of two windows. By default a tenth of a window, or more in a long text. It must be an integer, at least 1. */
    windowStep?: number;
  }, options?: CallOptions): Promise<{
    /** The classes that were questioned. The others are the candidates. */
    questioned: string[];
    /** The samples, in the order of their texts. Other fields refer to them by index. */
    samples: StyleSample[];
    /** The classes of the samples, in the order of the field's values. */
    classes: string[];
    /** Whether the classes are numbers or dates. */
    hasOrderedClasses: boolean;
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: RollingWindow[];
    /** The names of all texts. */
    texts: string[];
    /** The index of the text that was attributed. */
    text: number;
    /** The number of words in a window. */
    windowSize: number;
    /** The number of words between the starts of two windows. */
    windowStep: number;
  }>;

  /** Lists the sequences of words whose parts of speech follow a pattern, within a sentence and without punctuation. */
  terms(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The reference for keyness: the "rest" of the corpus, or a scope of this or another corpus. By default, none. */
    against?: "rest" | {
      /** The name of the corpus to compare with. By default, the request's corpus. It must be at most 200 characters long. */
      corpus?: string;
      /** Its documents, by default all. The attribute is that of the request's scope. */
      scope?: Scope;
    };
    /** The minimum frequency of a listed row. It must be an integer, at least 1. @default 2 */
    minCount?: number;
    /** Lists only the rows with a word that contains this text, in any letter case. */
    filter?: string;
    /** The column to sort by, in descending order. The default is "simpleMaths" with a reference, and otherwise "count". */
    sortBy?: "count" | "logLikelihood" | "logRatio" | "simpleMaths";
    /** The patterns. Each is two to eight values of `pos` with spaces between them, such as "ADJ NOUN". The default depends on the corpus's language. It must be from 1 to 30 in length. */
    patterns?: string[];
  }, options?: CallOptions): Promise<PhraseList>;

  /** Lists the names, which are runs of proper nouns. CQL matches them as `<proper_name/>`. */
  names(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The reference for keyness: the "rest" of the corpus, or a scope of this or another corpus. By default, none. */
    against?: "rest" | {
      /** The name of the corpus to compare with. By default, the request's corpus. It must be at most 200 characters long. */
      corpus?: string;
      /** Its documents, by default all. The attribute is that of the request's scope. */
      scope?: Scope;
    };
    /** The minimum frequency of a listed row. It must be an integer, at least 1. @default 2 */
    minCount?: number;
    /** Lists only the rows with a word that contains this text, in any letter case. */
    filter?: string;
    /** The column to sort by, in descending order. The default is "simpleMaths" with a reference, and otherwise "count". */
    sortBy?: "count" | "logLikelihood" | "logRatio" | "simpleMaths";
  }, options?: CallOptions): Promise<PhraseList>;

  /** Lists a model's topics with their top words, and returns its settings and stored evaluations. */
  topics(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 1000000 */
    limit?: number;
    /** The number of top words for each topic. It must be an integer, from 1 to 100. @default 12 */
    words?: number;
  }, options?: CallOptions): Promise<TopicModelOverview>;

  /** Lists a topic's words by descending relevance. */
  topicWords(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The number of the topic, from 0. It must be an integer, at least 0. */
    topic: number;
    /** The weight λ. 1 ranks words by their count in the topic, and 0 by the proportion of their tokens that are in it. It must be from 0 to 1. @default 1 */
    relevance?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** The word. */
      word: string;
      /** The number of its tokens in the topic. */
      count: number;
      /** The number of its tokens in the model. */
      frequency: number;
      /** λ ln p(word | topic) + (1 − λ) ln (p(word | topic) / p(word)). */
      relevance: number;
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Lists the topics to which a word's tokens are assigned, most frequent first. A word that the model lacks has none. */
  wordTopics(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The word, in any letter case. */
    word: string;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** The word, as the model spells it. */
      word: string;
      /** The number of the topic. */
      topic: number;
      /** The number of the word's tokens in the topic. */
      count: number;
      /** Their proportion of the word's tokens in the model. */
      share: number;
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Lists the passages that have a topic, in descending order of the topic's tokens / (the model's tokens + 20). */
  topicPassages(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The number of the topic, from 0. It must be an integer, at least 0. */
    topic: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 10 */
    limit?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: TopicPassage[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Lists the documents that have a topic, in descending order of the topic's tokens / (the model's tokens + 20). */
  topicDocuments(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The number of the topic, from 0. It must be an integer, at least 0. */
    topic: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** The id of the document. */
      documentId: number;
      /** The document's short name for display. */
      title: string;
      /** The document's metadata, by field name. */
      metadata: Record<string, string | number>;
      /** The number of the topic's tokens in the document. */
      tokens: number;
      /** Their proportion of the model's tokens in the document. */
      share: number;
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Lists the most closely related topics of each topic. */
  topicLinks(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 1000000 */
    limit?: number;
    /** Lists only the links of the topic with this number. It must be an integer, at least 0. */
    topic?: number;
    /** Whether topics are related by occurring in the same passages or by having the same words. @default "passages" */
    by?: "passages" | "words";
    /** The number of links for each topic. It must be an integer, at least 1. @default 3 */
    nearest?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** The number of the topic. */
      topic: number;
      /** The number of the related topic. */
      other: number;
      /** Pearson's correlation of the topics' proportions of passages or, by "words", the cosine of their word counts. */
      strength: number;
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Lists the topics of a document that the model was trained on, largest first. */
  documentTopics(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 1000000 */
    limit?: number;
    /** The id of the document. It must be an integer, at least 0. */
    document: number;
    /** Whether to return the topic of each word in `topicOfWord`. @default true */
    byWord?: boolean;
  }, options?: CallOptions): Promise<DocumentTopics>;

  /** Returns the frequency of topics in groups of documents. A point's `hits` are the topic's tokens, and its `words` are the model's tokens. */
  topicTrends(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute to group by. Without it, each document or each `span` is a group. */
    field?: string;
    /** The kind of span or type of division, such as "speech" or "act". `field` is then one of its attributes. */
    span?: string;
    /** Groups by position instead of by `field`: each document is divided into this many parts of equal length. It must be an integer, from 2 to 100. */
    parts?: number;
    /** The width of a group of numbers, or of dates in years, or else "month" or "day". "auto" chooses a round width that suits the values. It has no effect on a text field. @default "auto" */
    step?: number | "auto" | "day" | "month";
    /** The numbers of the topics, from 0. It must be from 1 to 12 in length. */
    topics: number[];
  }, options?: CallOptions): Promise<Trends>;

  /** Returns the proportion of every topic in every group of documents. */
  topicShares(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The metadata field or span attribute to group by. Without it, each document or each `span` is a group. */
    field?: string;
    /** The kind of span or type of division, such as "speech" or "act". `field` is then one of its attributes. */
    span?: string;
    /** Groups by position instead of by `field`: each document is divided into this many parts of equal length. It must be an integer, from 2 to 100. */
    parts?: number;
    /** The width of a group of numbers, or of dates in years, or else "month" or "day". "auto" chooses a round width that suits the values. It has no effect on a text field. @default "auto" */
    step?: number | "auto" | "day" | "month";
  }, options?: CallOptions): Promise<TopicShares>;

  /** Sets or removes the name of a topic. */
  nameTopic(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of the topic, from 0. It must be an integer, at least 0. */
    topic: number;
    /** The name, or "" to remove it. It must be at most 100 characters long. */
    name: string;
  }, options?: CallOptions): Promise<void>;

  /** Infers the proportions of the model's topics in documents of any corpus, without changing the model. */
  inferTopics(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 1000000 */
    limit?: number;
    /** The documents to infer topics for. */
    texts: {
      /** The name of their corpus. By default, the model's corpus. It must be at most 200 characters long. */
      corpus?: string;
      /** The documents in that corpus, by default all. The attribute and pieces are the model's. @default {} */
      scope?: Scope;
    };
  }, options?: CallOptions): Promise<TopicInference>;

  /** Regresses each topic's proportion of a document on a metadata field and on control fields. Rows are ordered by value and then by descending effect. */
  topicEffects(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 1000000 */
    limit?: number;
    /** The field whose effect is estimated. The effect of a number is per unit, and that of a date per year. */
    field: string;
    /** The value of a text field that the others are compared with. By default, the one with the most documents. */
    baseline?: string;
    /** The fields to hold constant. Numbers and dates are divided into the automatic intervals of a trend. It must be at most 8 in length. @default [] */
    controls?: string[];
    /** A field, such as the author, whose documents with one value are not independent observations, or null if all are. By default, a text field whose value determines that of `field`, if there is one. */
    clusterBy?: null | string;
  }, options?: CallOptions): Promise<TopicEffects>;

  /** Trains a model with this one's settings for each number of topics, on nine tenths of the passages, and scores it on the rest. The scores are stored with the model. */
  compareTopics(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The numbers of topics to try. It must be from 1 to 12 in length. */
    topics: number[];
    /** The number of runs for each number of topics, with consecutive seeds from the model's. It must be an integer, from 1 to 20. @default 1 */
    seeds?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** The number of topics. */
      topics: number;
      /** The perplexity on the held-out passages. Lower is better. Like the next two, it is a mean over the runs. */
      perplexity: number;
      /** The mean coherence of the topics. */
      coherence: number;
      /** The mean exclusivity of the topics. */
      exclusivity: number;
      /** The number of runs. It is absent, like the standard deviations, if there was only one. */
      seeds?: number;
      /** The sample standard deviation of the runs' perplexities. */
      perplexitySd?: number;
      /** The sample standard deviation of the runs' coherences. */
      coherenceSd?: number;
      /** The sample standard deviation of the runs' exclusivities. */
      exclusivitySd?: number;
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Returns the stored result of the model's last `compareTopics`, which has no rows if there is none. */
  topicCountComparison(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** The number of topics. */
      topics: number;
      /** The perplexity on the held-out passages. Lower is better. Like the next two, it is a mean over the runs. */
      perplexity: number;
      /** The mean coherence of the topics. */
      coherence: number;
      /** The mean exclusivity of the topics. */
      exclusivity: number;
      /** The number of runs. It is absent, like the standard deviations, if there was only one. */
      seeds?: number;
      /** The sample standard deviation of the runs' perplexities. */
      perplexitySd?: number;
      /** The sample standard deviation of the runs' coherences. */
      coherenceSd?: number;
      /** The sample standard deviation of the runs' exclusivities. */
      exclusivitySd?: number;
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Pairs this model's topics one to one with those of another model, most similar first. */
  pairTopics(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 1000000 */
    limit?: number;
    /** The name of the other model. It must be at most 200 characters long. */
    other: string;
    /** The name of the other model's corpus. By default, `corpus`. It must be at most 200 characters long. */
    otherCorpus?: string;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: TopicPair[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Trains the model again with other seeds, and pairs each run's topics with the model's. The result is stored with the model. */
  topicStability(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of further runs. It must be an integer, from 1 to 50. @default 4 */
    seeds?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: {
      /** The number of the topic. */
      topic: number;
      /** The number of runs in which its partner has a similarity of at least 0.7. */
      recurs: number;
      /** The mean cosine of its word counts with its partners'. */
      similarity: number;
    }[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Returns the words that `trainTopics` would keep and exclude with these settings, and stores nothing. */
  previewTopics(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** How documents are split into passages: every `chunkWords` words in scope, at paragraphs, not at all, or at the edges of a kind of span. @default "words" */
    chunkBy?: "documents" | "paragraphs" | "words" | {
      /** A kind of span or type of division, such as "speech", "scene" or "chapter". */
      span: string;
    };
    /** The length of a passage in words, if `chunkBy` is "words". It must be an integer, at least 1. @default 300 */
    chunkWords?: number;
    /** Includes only words that have one of these tags in the `pos` column. It must be at least 1 in length. */
    partsOfSpeech?: string[];
    /** The words to exclude. By default, the corpus's stop list. */
    stopWords?: string[];
    /** Whether to exclude words without a letter. The default is true unless `dropTop` is given. */
    dropNumbers?: boolean;
    /** Whether to exclude words that are nearly always capitalised. The default is true if most of the text is in documents of 30,000 words or more, unless the language capitalises all nouns or `dropTop` is given. */
    dropNames?: boolean;
    /** The number of most frequent words to exclude, after stop words, numbers and names. The default is 0. It must be an integer, at least 0. */
    dropTop?: number;
    /** Excludes words that occur in more than this proportion of the passages. The default is 0.4, or 0.2 for book-length texts, and higher for long passages. It is 1 with `dropTop` or with under 100 passages. It must be above 0, at most 1. */
    maxShare?: number;
    /** Excludes words with a lower frequency. The default is 5, or 2 for under 50,000 words. It must be an integer, at least 1. */
    minCount?: number;
    /** A dictionary whose top-level categories provide the `seeds`, if those are not given. It must be at most 200 characters long. */
    seedDictionary?: string;
    /** The seeds of the first topics. Only the stop list and `partsOfSpeech` exclude a seed word. A word of several seeds is no seed, and a seed that has no word left gets no topic. */
    seeds?: TopicSeed[];
  }, options?: CallOptions): Promise<TopicsPreview>;

  /** Trains an LDA topic model and stores it. A progress report's `partial` has the likelihood `curve` and the current `topics`. */
  trainTopics(request: {
    /** What happens if the corpus has a model of that name when the new one is stored. "rename-existing" renames the existing model to "name (previous)", and its pins follow it. "rename-new" stores the new model as "name (2)". "replace" deletes the existing model. The existing model is unchanged until the new one is finished. @default "rename-existing" */
    onConflict?: "rename-existing" | "rename-new" | "replace";
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** How documents are split into passages: every `chunkWords` words in scope, at paragraphs, not at all, or at the edges of a kind of span. @default "words" */
    chunkBy?: "documents" | "paragraphs" | "words" | {
      /** A kind of span or type of division, such as "speech", "scene" or "chapter". */
      span: string;
    };
    /** The length of a passage in words, if `chunkBy` is "words". It must be an integer, at least 1. @default 300 */
    chunkWords?: number;
    /** Includes only words that have one of these tags in the `pos` column. It must be at least 1 in length. */
    partsOfSpeech?: string[];
    /** The words to exclude. By default, the corpus's stop list. */
    stopWords?: string[];
    /** Whether to exclude words without a letter. The default is true unless `dropTop` is given. */
    dropNumbers?: boolean;
    /** Whether to exclude words that are nearly always capitalised. The default is true if most of the text is in documents of 30,000 words or more, unless the language capitalises all nouns or `dropTop` is given. */
    dropNames?: boolean;
    /** The number of most frequent words to exclude, after stop words, numbers and names. The default is 0. It must be an integer, at least 0. */
    dropTop?: number;
    /** Excludes words that occur in more than this proportion of the passages. The default is 0.4, or 0.2 for book-length texts, and higher for long passages. It is 1 with `dropTop` or with under 100 passages. It must be above 0, at most 1. */
    maxShare?: number;
    /** Excludes words with a lower frequency. The default is 5, or 2 for under 50,000 words. It must be an integer, at least 1. */
    minCount?: number;
    /** A dictionary whose top-level categories provide the `seeds`, if those are not given. It must be at most 200 characters long. */
    seedDictionary?: string;
    /** The seeds of the first topics. Only the stop list and `partsOfSpeech` exclude a seed word. A word of several seeds is no seed, and a seed that has no word left gets no topic. */
    seeds?: TopicSeed[];
    /** The number of topics. It must be an integer, from 2 to 1,000. @default 30 */
    topics?: number;
    /** The number of sweeps of the sampler. The default is ten for each topic, but at least 500 and at most 1,000. It must be an integer, from 1 to 1,000,000. */
    iterations?: number;
    /** The sum of the topics' Dirichlet priors α. With `optimize`, it is only the initial value. It must be from 0.001 to 1,000,000. @default 5 */
    alphaSum?: number;
    /** The Dirichlet prior β of a word in a topic. With `optimize`, it is only the initial value. It must be from 0.000001 to 100. @default 0.01 */
    beta?: number;
    /** Whether an asymmetric α and β are fitted during training. @default true */
    optimize?: boolean;
    /** The random seed. A seed produces the same model on any machine. It must be an integer, from 0 to 4,294,967,295. @default 1 */
    seed?: number;
    /** The name of the new model. It must be at most 200 characters long. */
    model: string;
    /** Further words to exclude. When the model is stored, they are added to the corpus's stop list, unless they are tags. */
    addStopWords?: string[];
  }, options?: CallOptions): Promise<TopicTrainingResult>;

  /** Makes this page's running training of the model store a checkpoint and resolve. */
  pauseTopics(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
  }, options?: CallOptions): Promise<void>;

  /** Resumes the training of a topic model, or runs more sweeps on a finished one. */
  continueTopics(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The name of the model. It must be at most 200 characters long. */
    model: string;
    /** The number of further sweeps. By default, those that a checkpoint lacks. It must be an integer, from 1 to 1,000,000. */
    iterations?: number;
  }, options?: CallOptions): Promise<TopicTrainingResult>;

  /** Lists the words in the scope that are similar to the words and wildcard patterns of a search, and that the search lacks: for each word in the query's order, the nearest first. The search may have at most 20 different words. */
  variants(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The text of the query. */
    query: string;
    /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. @default "simple" */
    syntax?: "category" | "cql" | "entity" | "simple";
    /** Whether a simple query distinguishes letter case. CQL has its own flags. @default false */
    matchCase?: boolean;
    /** Whether a simple query distinguishes accented letters from plain ones. @default true */
    matchAccents?: boolean;
    /** Whether each space-separated item of a simple query is a regular expression over one word. @default false */
    regex?: boolean;
    /** Whether punctuation in a simple query must also occur in the text. @default false */
    matchPunctuation?: boolean;
    /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. @default false */
    ignorePunctuation?: boolean;
    /** The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches. u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0. It must be from 0 to 3. */
    fuzzy?: number;
    /** Whether hits, windows and positions such as L5 stop at the end of a sentence. @default false */
    withinSentence?: boolean;
    /** The maximum edit distance, as in `fuzzy`. By default it is 0.7 for up to three letters, and otherwise 1.5. It must be from 0 to 3. */
    maxDistance?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: VariantRow[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;

  /** Returns the text of a corpus's spelling list, in the form that `changeRules` takes. */
  spellingList(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
  }, options?: CallOptions): Promise<{
    /** One entry a line. It is "" if the corpus has no list. */
    text: string;
  }>;

  /** Adds entries to a corpus's spelling list, and reads the stored text again as `changeRules` does. */
  addSpellings(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** Each entry is a variant and its standard spelling. It replaces any earlier entry for that variant. It must be at least 1 in length. */
    spellings: [string, string][];
  }, options?: CallOptions): Promise<CorpusSummary>;

  /** Splits texts into pieces, and returns the ids of each text's pieces, without [CLS] and [SEP]. */
  wordPieces(request: {
    /** Whether text is lowercased and stripped of accents, as for uncased BERT. By default, a tokenizer.json's setting applies, and a vocab.txt is uncased if it has no capitals. */
    lowercase?: boolean;
    /** The name of a stored vocabulary, or a vocab.txt or tokenizer.json file. */
    vocabulary: string | Blob;
    /** The texts to split. */
    texts: string[] | PackedTexts;
  }, options?: CallOptions): Promise<Uint32Array[]>;

  /** Splits one text into pieces, and returns them with their offsets and the changes made by normalisation. */
  splitText(request: {
    /** The name of a stored vocabulary. */
    vocabulary: string;
    /** The text to split. It must be at most 1000000 characters long. */
    text: string;
  }, options?: CallOptions): Promise<SplitText>;

  /** Lists the stored vocabularies, which every corpus can use. */
  listVocabularies(request: Record<string, never>, options?: CallOptions): Promise<VocabularyRow[]>;

  /** Stores the WordPiece vocabulary in a file. */
  addVocabulary(request: {
    /** The name of the new vocabulary. It must be at most 200 characters long. */
    name: string;
    /** Whether to replace a vocabulary of that name. If false, a name that is in use is an error. @default false */
    replace?: boolean;
    /** Whether text is lowercased and stripped of accents, as for uncased BERT. By default, a tokenizer.json's setting applies, and a vocab.txt is uncased if it has no capitals. */
    lowercase?: boolean;
    /** A vocab.txt or tokenizer.json file. */
    file: Blob;
  }, options?: CallOptions): Promise<VocabularyRow>;

  /** Learns a WordPiece vocabulary from the text of a scope, and stores it. */
  learnVocabulary(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The name of the new vocabulary. It must be at most 200 characters long. */
    name: string;
    /** Whether to replace a vocabulary of that name. If false, a name that is in use is an error. @default false */
    replace?: boolean;
    /** The target number of pieces. The vocabulary is smaller if no more pairs of pieces occur `minCount` times. It must be an integer, from 1 to 1,000,000. @default 8000 */
    size?: number;
    /** Whether text is lowercased and stripped of accents. The default is true only for English, since other languages need those marks. */
    lowercase?: boolean;
    /** The minimum frequency of a pair of pieces that is merged. It must be an integer, at least 1. @default 2 */
    minCount?: number;
  }, options?: CallOptions): Promise<VocabularyRow>;

  /** Deletes a vocabulary. Models that were trained on its pieces keep their own copy. */
  deleteVocabulary(request: {
    /** The name of the vocabulary. It must be at most 200 characters long. */
    name: string;
  }, options?: CallOptions): Promise<void>;

  /** Returns a vocabulary as a file. */
  exportVocabulary(request: {
    /** The name of the vocabulary. It must be at most 200 characters long. */
    name: string;
    /** The file format. */
    format: "tokenizer.json" | "vocab.txt";
  }, options?: CallOptions): Promise<Blob>;

  /** Returns the pieces per word and the proportion of unknown words, by document or by a field's values. */
  pieceRates(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The names of one vocabulary, or of two to compare. Results have one value for each, in this order. It must be from 1 to 2 in length. */
    vocabularies: string[];
    /** The metadata field to group documents by. Without it, each document is a row. */
    field?: string;
    /** Sorts by this rate of the first vocabulary, in descending order. The default is corpus order, or that of the field's values. */
    sortBy?: "perWord" | "unknownRate";
  }, options?: CallOptions): Promise<PieceRates>;

  /** Lists the words of a scope with their pieces. */
  splitWords(request: {
    /** The name of the corpus. It must be at most 200 characters long. */
    corpus: string;
    /** The text to use, and what to count in it. By default, the words of all documents. @default {} */
    scope?: Scope;
    /** The number of rows to skip. It must be an integer, at least 0. @default 0 */
    offset?: number;
    /** The maximum number of rows to return. It must be an integer, at least 0. @default 100 */
    limit?: number;
    /** The names of one vocabulary, or of two to compare. Results have one value for each, in this order. It must be from 1 to 2 in length. */
    vocabularies: string[];
    /** Which words to list: all, those that the first vocabulary splits, those that have its unknown piece, or those that two vocabularies split differently. @default "all" */
    only?: "all" | "different" | "split" | "unknown";
    /** The descending sort key, for the first vocabulary: frequency, number of pieces, or "extra", which is count × (pieces − 1). @default "count" */
    sortBy?: "count" | "extra" | "pieces";
    /** The minimum frequency of a listed word. It must be an integer, at least 1. @default 1 */
    minCount?: number;
  }, options?: CallOptions): Promise<{
    /** The number of rows in the whole list, regardless of `offset` and `limit`. */
    total: number;
    /** The rows of the list, limited by `offset` and `limit` where the request has them. */
    rows: SplitWord[];
    /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
    method: Method;
  }>;
}

/** Two coders' agreement on some units. A measure is null where it is undefined, as when nothing varies. */
export interface AgreementMeasures {
  /** The proportion of units on which they agree. */
  agreement: null | number;
  /** Cohen's κ. */
  kappa: null | number;
  /** Krippendorff's α for nominal data. */
  alpha: null | number;
}

/** The agreement on whether a unit has one code or any of its subcodes. */
export interface AgreementRow {
  /** The name of the code. */
  code: string;
  /** The number of units to which both gave it. */
  both: number;
  /** The number of units to which only the first coder gave it. */
  onlyFirst: number;
  /** The number of units to which only the second coder gave it. */
  onlySecond: number;
  /** The number of the other units. */
  neither: number;
  /** The proportion of units on which they agree. */
  agreement: null | number;
  /** Cohen's κ. */
  kappa: null | number;
  /** Krippendorff's α for nominal data. */
  alpha: null | number;
}

/** Keeps the hits whose aligned segment has a match of another query. */
export interface AlignedFilter {
  /** The text of the query. */
  query: string;
  /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. @default "simple" */
  syntax?: "category" | "cql" | "entity" | "simple";
  /** Whether a simple query distinguishes letter case. CQL has its own flags. @default false */
  matchCase?: boolean;
  /** Whether a simple query distinguishes accented letters from plain ones. @default true */
  matchAccents?: boolean;
  /** Whether each space-separated item of a simple query is a regular expression over one word. @default false */
  regex?: boolean;
  /** Whether punctuation in a simple query must also occur in the text. @default false */
  matchPunctuation?: boolean;
  /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. @default false */
  ignorePunctuation?: boolean;
  /** The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches. u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0. It must be from 0 to 3. */
  fuzzy?: number;
  /** Whether hits, windows and positions such as L5 stop at the end of a sentence. @default false */
  withinSentence?: boolean;
  /** Searches only the translations whose field `language` has this value. By default, all of them. */
  language?: string;
  /** Whether to keep the hits that have no match in their aligned segments instead. @default false */
  exclude?: boolean;
}

export interface AlignedRun {
  /** The text, with its punctuation and spaces. */
  text: string;
  /** Whether the other passage has the "same" words, a "variant" spelling of them, or "different" words or none. */
  kind: "different" | "same" | "variant";
}

/** One document's part of a unit of translation. */
export interface AlignedSegment {
  /** The id of the document. */
  documentId: number;
  /** The value of the document's field `language`, or "". */
  language: string;
  /** The position of the segment's first word in the document, from 0. */
  position: number;
  /** Its length in words. */
  length: number;
  /** Its text, as written. */
  text: string;
  /** The matches of the request's `aligned` filters. */
  marks: {
    /** The start offset of the match in `text`. */
    start: number;
    /** Its end offset, which is exclusive. */
    end: number;
  }[];
}

/** The rows of one parallel text. */
export interface AlignedSegments {
  /** Its documents, in the order of each row's `sides`. */
  documents: {
    /** The id of the document. */
    id: number;
    /** Its name. */
    name: string;
    /** Its short name for display. */
    title: string;
    /** The value of its field `language`, or "". */
    language: string;
    /** Its number of words. */
    words: number;
  }[];
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: SegmentRow[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** A word that two aligned models both have. */
export interface AlignedWord {
  /** Its frequency in the other model's text. */
  otherCount: number;
  /** 1 minus the cosine of its two vectors, from 0 to 2. */
  distance: number;
  /** The word. */
  word: string;
  /** Its frequency in the training text or, for imported vectors, in the corpus. */
  count: number;
}

export interface AlignmentCell {
  /** The index of the cell's first word in its document. */
  start: number;
  /** The index after its last word. */
  end: number;
  /** Its text, in order. */
  runs: AlignedRun[];
}

export interface AlignmentRow {
  /** A part of the source passage. */
  source: AlignmentCell;
  /** The corresponding part of the target passage. */
  target: AlignmentCell;
}

/** A description of an annotation model. */
export interface AnnotatorInfo {
  /** The name of the treebank that it was trained on, such as "UD French-GSD". */
  name: string;
  /** A language code, or "". */
  language: string;
  /** The people who annotated the treebank. */
  credit: string;
  /** The treebank's licence. */
  licence: string;
  /** The number of words that it was trained on, with punctuation. */
  trainingWordCount: number;
  /** The annotations that it adds. */
  layers: {
    /** Universal parts of speech, as the attribute `pos`. */
    upos: boolean;
    /** Morphological features, as `feats`. */
    feats: boolean;
    /** Lemmas, as `lemma`. */
    lemma: boolean;
    /** Dependencies, as `head` and `deprel`. */
    dependencies: boolean;
  };
  /** F1 in percent, from the raw text of sentences that it was not trained on. */
  scores?: {
    /** For the boundaries of sentences. */
    sentences: number;
    /** For the boundaries of tokens. */
    tokens: number;
    /** For words, after multiword tokens are split. */
    words: number;
    /** For parts of speech. */
    upos?: number;
    /** For the whole set of a word's features. */
    feats?: number;
    /** For lemmas. */
    lemma?: number;
    /** For heads. */
    uas?: number;
    /** For heads with their relations. */
    las?: number;
  };
}

/** An annotation model that a corpus can use. */
export interface AnnotatorRow {
  /** Its name. Every model that Carrel ships is called "built-in". */
  name: string;
  /** The value of `rules.annotator` that selects it. A built-in model also needs its `rules.language`. */
  exactName: string;
  /** The size of its file in bytes. */
  byteCount: number;
  /** Its treebank, credit, licence and scores. */
  info: AnnotatorInfo;
}

export interface AttributionRow {
  /** The index of the sample. */
  sample: number;
  /** Whether it is questioned, rather than a known sample that is held out as a test. */
  isQuestioned: boolean;
  /** The nearest candidate. */
  nearest: CandidateMatch;
  /** The second-nearest candidate. */
  runnerUp?: CandidateMatch;
}

/** The `Error` that a call rejects with, unless its signal was aborted. */
export interface CallError {
  /** "QueryError" for an invalid query, "StorageError" if the browser's storage failed, and otherwise "Error". */
  name: string;
  /** An English explanation for the user. Its wording may change between releases. */
  message: string;
  /** A stable identifier of the cause, such as "CORPUS_NOT_FOUND". It is "INTERNAL_ERROR" for an unforeseen one. */
  code: string;
  /** The values that the message names, such as `{ corpus: "Novels" }`. */
  parameters: Record<string, string | number | string[] | boolean>;
  /** For a "QueryError", the offset in the query at which the invalid part starts. */
  start?: number;
  /** For a "QueryError", the offset at which the invalid part ends. */
  end?: number;
}

/** The second argument of every call. */
export interface CallOptions {
  /** Cancels the call, which rejects with the signal's reason and leaves stored data unchanged. */
  signal?: AbortSignal;
  /** Receives `Progress` reports while the call runs. */
  onProgress?: (progress: Progress) => void;
}

/** A candidate's sample that is nearest to some text. */
export interface CandidateMatch {
  /** The candidate's class. */
  class: string;
  /** The index of the sample. */
  sample: number;
  /** Its distance from the text. */
  distance: number;
}

export interface CategoryPair {
  /** The index of the first series. */
  first: number;
  /** The index of the second series, which is greater. */
  second: number;
  /** The number of passages that have both. */
  passages: number;
  /** The number of passages that have the first. */
  firstPassages: number;
  /** The number of passages that have the second. */
  secondPassages: number;
  /** The number of passages that would have both if the two were independent. */
  expected: number;
  /** `passages` / `expected`. */
  ratio: number;
  /** The proportion of the passages with either that have both. */
  jaccard: number;
  /** The number of the first's hits in the passages that have both. */
  firstHits: number;
  /** The number of the second's hits in those passages. */
  secondHits: number;
}

export interface CategoryTable {
  /** One point for each group, in the order of the field's values. */
  points: {
    /** The group's name for display, such as "1840–1849". */
    label: string;
    /** The start of the group: a number, a percentage of a document, an ISO date or, for a category, its label. */
    x: string | number;
    /** The index of `x` among those of all groups, from 0. Groups of different series may share one. */
    axisIndex: number;
    /** With `seriesBy`, the label of the group's series. */
    series?: string;
    /** The number of documents with text in the group. */
    documents: number;
    /** The number of words in the group. For a topic model, only the model's tokens are counted. */
    words: number;
    /** A scope that selects the group's text. */
    scope: Scope;
    /** One value for each series. */
    values: {
      /** The number of hits. */
      hits: number;
      /** `hits` per million words. */
      perMillion: number;
      /** The sum of the hits' weights per 1,000 words. Absent unless the series is a category with a weighted entry. */
      score?: number;
      /** The lower bound of the 95% confidence interval of `perMillion`. */
      low: number;
      /** The upper bound of that interval. */
      high: number;
      /** The 95% confidence interval of `score`. Absent if the group has only one document. */
      scoreInterval?: [number, number];
    }[];
  }[];
  /** One test for each series. It is null if groups share documents, if no group has two, or if all rates are equal. */
  tests: (null | GroupTest)[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
  /** The type of the groups' `x` values. */
  axis: "category" | "date" | "number";
  /** The number of documents that have no value for the field, and so are in no group. */
  undated: number;
  /** The number of words in scope that are in no group, because they have no value for a field or span attribute. */
  ungroupedWords: number;
  /** With `seriesBy`, the labels of the series, in the order of the values. */
  series?: string[];
}

/** A file that has the path of one in the corpus, but different content. */
export interface ChangedFile {
  /** The path of the file. */
  path: string;
  /** The number of documents that only the new file has. */
  addedCount: number;
  /** The number of documents that only the stored version has. */
  removedCount: number;
  /** The number of documents that differ only in their metadata. */
  updatedCount: number;
}

/** A snapshot of a chart in a pin. */
export interface ChartExhibit {
  /** The kind of exhibit. */
  kind: "chart";
  /** The chart's title. */
  label: string;
  /** The chart as SVG. It may be untrusted, so it is displayed only as an image, which cannot run scripts or fetch. */
  svg: string;
}

/** The number of sweeps that a model had at each of its stored evaluations. */
export interface CheckSweeps {
  /** The number of sweeps at the last `topicStability`. */
  stability?: number;
  /** The number of sweeps at the last `compareTopics`. */
  comparison?: number;
}

/** One change in its context. */
export interface CleaningExample {
  /** The name of the document. */
  document: string;
  /** The text before the match. */
  before: string;
  /** The matched text. */
  original: string;
  /** The text that replaces it. */
  replacement: string;
  /** The text after the match. */
  after: string;
}

/** What cleaning rules change in the first texts of a corpus or an import. */
export interface CleaningPreview {
  /** The number of documents that were read, in whole or in part. */
  documentCount: number;
  /** The number of UTF-16 units that were read. */
  characterCount: number;
  /** The number of other documents that were met and cannot be cleaned, because their files supply their tokens. */
  pretokenizedCount: number;
  /** The effect of each rule on the output of the previous one. */
  rules: {
    /** The number of matches that it changes. */
    changeCount: number;
    /** The first occurrences of up to five different matches. */
    examples: CleaningExample[];
  }[];
}

export interface ClusterPassageRow {
  /** The number of a pair that has this passage. */
  pair: number;
  /** The index of the passage's first word in its document. */
  start: number;
  /** The index after its last word. */
  end: number;
  /** Its text, which ends with "…" if it has more than `excerptWords` words. */
  excerpt: string;
  /** The name of the document's corpus. */
  corpus: string;
  /** The document's name. */
  document: string;
  /** The document's id. */
  documentId: number;
  /** The document's title. */
  title: string;
  /** The document's value of the date field. Absent if it has none. */
  date?: string | number;
  /** The document's index in date order. Undated documents come last, and ties are in corpus order. */
  rank: number;
}

export interface ClusterRow {
  /** The cluster's number, for `clusterPassages`. */
  cluster: number;
  /** The number of passages in it. */
  copyCount: number;
  /** Its earliest passage. */
  first: ReusePassage;
  /** The latest date of any of its documents. Absent if none has one. */
  lastDate?: string | number;
}

/** One code of a codebook. */
export interface Code {
  /** Its name. */
  name: string;
  /** The name of the code that it is nested in, or "". */
  parent: string;
  /** The number of its ancestors. */
  depth: number;
  /** Its colour, as "#rrggbb". */
  colour: string;
  /** What it means, or "". */
  definition: string;
  /** Further notes, or "". */
  memo: string;
}

/** The codes of a corpus, and the state of its coding. */
export interface Codebook {
  /** Each code is followed by its subcodes. */
  codes: Code[];
  /** Everyone who has coded a passage. */
  coders: {
    /** The coder's name, or "" for the unnamed coder. */
    name: string;
    /** The number of times that they gave a passage a code. */
    passageCount: number;
  }[];
  /** The number of passages whose text is not in the corpus. */
  detachedCount: number;
  /** An id that changes with every change of the coding. */
  version: string;
  /** The name of the call that `undoCoding` would undo. */
  undo?: string;
  /** The name of the call that `redoCoding` would repeat. */
  redo?: string;
  /** Present once this browser has written the corpus to a project file that omitted nothing. */
  backup?: {
    /** When it last did, in milliseconds since 1970. */
    time: number;
    /** Whether the coding is unchanged since. */
    isCurrent: boolean;
  };
}

/** A code with the counts of its own passages and its subcodes'. */
export interface CodeCountRow {
  /** The number of different passages that start in the scope. */
  passages: number;
  /** The number of words of the scope that are in any of its passages. */
  words: number;
  /** The number of documents that have one of those passages. */
  documents: number;
  /** Its name. */
  name: string;
  /** The name of the code that it is nested in, or "". */
  parent: string;
  /** The number of its ancestors. */
  depth: number;
  /** Its colour, as "#rrggbb". */
  colour: string;
  /** What it means, or "". */
  definition: string;
  /** Further notes, or "". */
  memo: string;
}

/** A row of `codedPassages`. */
export interface CodedPassageRow {
  /** The position of the passage's first word in the document, from 0. */
  position: number;
  /** Its length in words. It is 0 if the current word and cleaning rules leave no word in it. */
  length: number;
  /** The name of the code. */
  code: string;
  /** The colour of the code. */
  colour: string;
  /** The name of the coder, or "". */
  coder: string;
  /** The coder's note, or "". */
  memo: string;
  /** The id of its document. */
  documentId: number;
  /** The name of that document. */
  document: string;
  /** Its title. */
  title: string;
  /** Its metadata. */
  metadata: Record<string, string | number>;
  /** The text, from the first word to the last. */
  text: string;
}

/** One code that one coder gave to one passage of a document. */
export interface CodedRange {
  /** The position of the passage's first word in the document, from 0. */
  position: number;
  /** Its length in words. It is 0 if the current word and cleaning rules leave no word in it. */
  length: number;
  /** The name of the code. */
  code: string;
  /** The colour of the code. */
  colour: string;
  /** The name of the coder, or "". */
  coder: string;
  /** The coder's note, or "". */
  memo: string;
}

/** The result of `codingAgreement`. */
export interface CodingAgreement {
  /** The number of units that were compared. */
  unitCount: number;
  /** The number of documents that were compared. */
  documentCount: number;
  /** The agreement on each unit's whole set of codes. */
  overall: AgreementMeasures;
  /** A row for each code that either coder used in those documents. */
  rows: AgreementRow[];
  /** The number of rows. */
  total: number;
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

export interface CodingOutcome {
  /** The number of passages that did not have the code from this coder before. */
  addedCount: number;
}

/** A collocate. In the formulas, O is `count`, E is `expected`, f1 is the number of hits and f2 is `frequency`. */
export interface CollocateRow {
  /** The word. */
  word: string;
  /** Its frequency in the hits' windows. */
  count: number;
  /** Its frequency in the whole scope. */
  frequency: number;
  /** The `count` that is expected by chance. */
  expected: number;
  /** 14 + log₂(2·O / (f1 + f2)). */
  logDice: number;
  /** Mutual information: log₂(O / E). */
  mi: number;
  /** Cubed mutual information: log₂(O³ / E). */
  mi3: number;
  /** The t-score: (O − E) / √O. */
  t: number;
  /** The z-score: (O − E) / √E. */
  z: number;
  /** The four-term log-likelihood G², which is negative if O < E. */
  logLikelihood: number;
  /** ΔP of the collocate given the node. */
  deltaP: number;
  /** ΔP of the node given the collocate. */
  deltaPBack: number;
  /** With `byPosition`, the number of hits that have the word at each position of the window, from left to right, without the node. */
  positions?: number[];
}

/** The association of a word with one query. */
export interface CollocateScore {
  /** The word's frequency in the windows of the query's hits. */
  count: number;
  /** Its logDice with the query, or null if `count` is 0. */
  logDice: null | number;
}

/** The distribution of one column's values. */
export interface ColumnSurvey {
  /** The name of the column. */
  name: string;
  /** The number of distinct values in the rows that were read. */
  distinct: number;
  /** The most frequent values. */
  values: {
    /** The value, or "" for an empty cell. */
    value: string;
    /** The proportion of rows that have it, from 0 to 1. */
    share: Estimate;
  }[];
}

/** A collocate of either side. */
export interface ComparedCollocate {
  /** Its association with the first lemma. */
  first: ComparedScore;
  /** Its association with the second. */
  second: ComparedScore;
  /** log₂ of the ratio of its counts, each relative to its headword's frequency. Above 0, it prefers the first. */
  logRatio: number;
  /** The lemma, in its usual spelling. In a corpus without lemmas, the word. */
  lemma: string;
  /** Its tag in the `pos` column, or "" if it has none. */
  partOfSpeech: string;
}

/** A collocate of either of two queries. */
export interface ComparedCollocateRow {
  /** The word. */
  word: string;
  /** Its association with the first query. */
  first: CollocateScore;
  /** Its association with the second query. */
  second: CollocateScore;
}

/** One relation of a sketch difference. */
export interface ComparedRelation {
  /** The first lemma's frequency in this relation. */
  first: LineCount;
  /** The second lemma's frequency in it. */
  second: LineCount;
  /** The number of collocates that reach `minCount` on either side. */
  total: number;
  /** Those from `offset`, and at most `limit`. */
  rows: ComparedCollocate[];
  /** The kind of relation. */
  relation: "adjective" | "adverb" | "adverbialClause" | "apposition" | "complement" | "compound" | "coordination" | "determiner" | "indirectObject" | "name" | "nominal" | "nounClause" | "number" | "object" | "oblique" | "other" | "particle" | "passiveSubject" | "possessor" | "predicate" | "preposition" | "subject";
  /** For "preposition", the preposition's lemma. For "other", the corpus's label. Otherwise "". */
  label: string;
  /** Whether the headword is the relation's head or its dependent. For "coordination", "head" stands for either. */
  role: "dependent" | "head";
}

/** One side of a comparison. */
export interface ComparedScore {
  /** The association in this relation. Null if `count` is 0. */
  logDice: null | number;
  /** The number of occurrences in the scope. */
  count: number;
  /** A CQL query that has exactly `count` hits in the same scope, if it is run with `ignorePunctuation`. */
  query: string;
}

export interface Concordance {
  /** The number of hits after filters and samples, regardless of `offset` and `limit`. */
  total: number;
  /** The number of documents that have a hit. */
  documents: number;
  /** After a sample, the number of hits that the same filters would keep without it. It is exact if no filter follows the sample. */
  estimatedTotal?: number;
  /** `estimatedTotal`, or else `total`, per million words of the documents that the scope and the `only` filters allow. */
  perMillion: number;
  /** The lines that `offset` and `limit` select. */
  lines: ConcordanceLine[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** A concordance line: one hit with its context. */
export interface ConcordanceLine {
  /** The name of the document. */
  document: string;
  /** The id of the document. */
  documentId: number;
  /** The document's short name for display. */
  title: string;
  /** The document's metadata, by field name. */
  metadata: Record<string, string | number>;
  /** The position of the node's first word in the document, from 0. For a node of punctuation alone, `position` and `length` are those of the word that it belongs to. */
  position: number;
  /** The length of the node, in words. */
  length: number;
  /** The text before the node, as written. `before + node + after` is a substring of the document. */
  before: string;
  /** The text of the hit, as written. */
  node: string;
  /** The text after the node, as written. */
  after: string;
  /** The context words that the lines are sorted by. */
  marks: {
    /** The string that contains the word. */
    side: "after" | "before";
    /** The word's start offset in that string. */
    start: number;
    /** The word's end offset, which is exclusive. */
    end: number;
    /** The index of the sort level, from 0. */
    level: number;
  }[];
  /** The tokens of the node that have a label in the CQL query. Absent if there are none. */
  tokens?: {
    /** The label, which is "target" for `@`. */
    label: string;
    /** The token's start offset in `node`. */
    start: number;
    /** The token's end offset, which is exclusive. */
    end: number;
  }[];
  /** The values of the span attributes that the lines are sorted by, in the order of those levels. */
  spanValues?: (string | number)[];
  /** The division, speaker, page, verse line or time of the hit, for a citation. It is "" in plain text. */
  place: string;
  /** The names of the codes on exactly its node, joined by " + ", or "" if it has none. */
  label: string;
  /** The translations of the segment that the hit starts in. Absent if the corpus has no parallel text. */
  aligned?: AlignedSegment[];
}

/** A test of one metadata field or span attribute. A document or span must pass every given part. */
export interface Condition {
  /** The name of a metadata field or, with `span`, of an attribute of those spans. */
  field: string;
  /** A kind of span, such as "speech", or a type of division, such as "act". The condition then selects the words of the spans that meet it. Conditions with the same `span` must be met by the same span. */
  span?: string;
  /** The value must be one of these. "" matches documents or spans without a value. */
  is?: (string | number)[];
  /** The inclusive lower bound of the value. A date may be a year, a month ("1850-03") or a day. */
  from?: string | number;
  /** The inclusive upper bound of the value. A partial date covers its period: "1850" includes all of 1850. */
  to?: string | number;
  /** The value must contain this text, in any letter case. */
  contains?: string;
}

/** Keeps the hits that have a match of another query in their window. */
export interface ContextFilter {
  /** The text of the query. */
  query: string;
  /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. @default "simple" */
  syntax?: "category" | "cql" | "entity" | "simple";
  /** Whether a simple query distinguishes letter case. CQL has its own flags. @default false */
  matchCase?: boolean;
  /** Whether a simple query distinguishes accented letters from plain ones. @default true */
  matchAccents?: boolean;
  /** Whether each space-separated item of a simple query is a regular expression over one word. @default false */
  regex?: boolean;
  /** Whether punctuation in a simple query must also occur in the text. @default false */
  matchPunctuation?: boolean;
  /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. @default false */
  ignorePunctuation?: boolean;
  /** The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches. u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0. It must be from 0 to 3. */
  fuzzy?: number;
  /** Whether hits, windows and positions such as L5 stop at the end of a sentence. @default false */
  withinSentence?: boolean;
  /** The number of words before a hit that are in its window. It must be an integer, from 0 to 200. @default 5 */
  before?: number;
  /** The number of words after a hit that are in its window. It must be an integer, from 0 to 200. @default 5 */
  after?: number;
  /** Whether to keep the hits that have no match in their window instead. @default false */
  exclude?: boolean;
}

/** A description of a corpus. */
export interface CorpusSummary {
  /** An identifier that survives renaming and is never reused. */
  id: string;
  /** The name of the corpus. */
  name: string;
  /** The number of documents. */
  documents: number;
  /** The number of words. Punctuation is not counted. */
  tokens: number;
  /** The number of distinct words, ignoring letter case. */
  types: number;
  /** A number that increases with every change to the corpus, its metadata, stop list, subcorpora or coding. */
  revision: number;
  /** A hash that is equal for two corpora with the same documents, text, order and word rules. */
  fingerprint: string;
  /** The rules that split the text into words. */
  rules: WordRules;
  /** The model that annotated the documents that did not bring their own tokens. */
  annotator?: AnnotatorInfo;
  /** The sizes of the word lists that are applied. */
  lists: {
    /** The number of entries in the spelling list. */
    spellings: number;
    /** The number of entries in the lemma list. */
    lemmas: number;
  };
  /** The attributes that a scope can count in this corpus. */
  attributes: string[];
  /** The kinds of span and types of division, which a condition or a CQL query can name. */
  spans: string[];
  /** The metadata fields. */
  fields: MetadataField[];
  /** The stored subcorpora. */
  subcorpora: {
    /** The name of the subcorpus. */
    name: string;
    /** The number of its documents. */
    documents: number;
    /** True if it has only parts of those documents, such as one speaker's speeches. */
    partial?: boolean;
  }[];
  /** The names of the codes that are on any passage or concordance line, oldest first. */
  labels: string[];
  /** The dictionaries, oldest first. */
  dictionaries: DictionarySummary[];
  /** The size of the corpus in the browser's storage, without its models, in bytes. */
  storedBytes: number;
  /** The call that made the last change, if that change can still be undone. */
  undoable?: "addMetadata" | "importFiles";
}

/** The stored data of a corpus that is missing or corrupt. */
export interface DamageReport {
  /** True if nothing is damaged. */
  whole: boolean;
  /** The ranges of consecutive documents whose text is lost. */
  documents: {
    /** The number of documents in the range. */
    count: number;
    /** The name of the first document. */
    first: string;
    /** The name of the last document. */
    last: string;
  }[];
  /** Descriptions of other lost data, such as `the model "War"`. */
  others: string[];
}

/** A coded passage whose text is not in the corpus. */
export interface DetachedPassageRow {
  /** The name of the document that it was in, or "" if that was lost to damage. */
  document: string;
  /** Its text, or "" if that was lost to damage. */
  text: string;
  /** The name of the code. */
  code: string;
  /** The name of the coder, or "". */
  coder: string;
  /** The coder's note, or "". */
  memo: string;
}

/** Nested categories of words, phrases and queries. */
export interface Dictionary {
  /** The attribute that entries other than CQL are compared with, such as "lemma", whatever a scope counts. It must be at most 200 characters long. @default "word" */
  attribute?: string;
  /** Whether those entries distinguish letter case. @default false */
  matchCase?: boolean;
  /** The categories. Once stored, each is directly followed by its descendants, and every ancestor is listed. @default [] */
  categories?: DictionaryCategory[];
}

/** A category of a dictionary. */
export interface DictionaryCategory {
  /** The names of the category's ancestors, followed by its own, such as `["War", "Navy"]`. It must be from 1 to 20 in length. */
  path: string[];
  /** The category's own entries. It also has those of its subcategories. @default [] */
  entries?: DictionaryEntry[];
}

/** A word, pattern, phrase or query of a category. */
export interface DictionaryEntry {
  /** A simple search, such as a word, `war*` or a phrase, or with `cql` a CQL query. It is unique in its category. */
  text: string;
  /** Whether `text` is CQL. */
  cql?: boolean;
  /** Whether the entry removes the matches that lie inside its own, in its category and the subcategories. */
  exclude?: boolean;
  /** What a hit adds to a score. By default, 1. */
  weight?: number;
}

/** A description of a dictionary. */
export interface DictionarySummary {
  /** The name of the dictionary. */
  name: string;
  /** A hash that is equal for two dictionaries with the same categories, entries and options. */
  fingerprint: string;
  /** The number of categories, at all levels. */
  categoryCount: number;
  /** The number of entries, with exclusions. */
  entryCount: number;
}

/** Consecutive units to which two coders gave different codes. */
export interface DisagreementRow {
  /** The number of units. */
  unitCount: number;
  /** The names of the first coder's codes. */
  firstCodes: string[];
  /** The names of the second coder's codes. */
  secondCodes: string[];
  /** The id of its document. */
  documentId: number;
  /** The name of that document. */
  document: string;
  /** Its title. */
  title: string;
  /** Its metadata. */
  metadata: Record<string, string | number>;
  /** The text, from the first word to the last. */
  text: string;
  /** The position of the passage's first word in the document, from 0. */
  position: number;
  /** Its length in words. It is 0 if the current word and cleaning rules leave no word in it. */
  length: number;
}

/** A description of a document. */
export interface DocumentRow {
  /** An identifier that is stable while the document is in the corpus, and is never reused. */
  id: number;
  /** The file's path, followed by `#` and the part's name if the file has several documents. */
  name: string;
  /** A short name for display. */
  title: string;
  /** The number of words. */
  words: number;
  /** The document's values by field name. Dates are YYYY, YYYY-MM or YYYY-MM-DD. Empty fields are absent. */
  metadata: Record<string, string | number>;
}

export interface DocumentTopics {
  /** The topic of each word by position, or −1 for a word that the model excluded. It is empty without `byWord`, or if the document's words have changed since training. */
  topicOfWord: Int16Array;
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: {
    /** The number of the topic. */
    topic: number;
    /** The number of its tokens in the document. */
    tokens: number;
    /** Their proportion of the model's tokens in the document. */
    share: number;
  }[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** A speaker, a person, a place or another named thing. */
export interface EntityRow {
  /** Identifies it in this corpus. The search `{ syntax: "entity", query: id }` finds its mentions. */
  id: string;
  /** The name that the user gave it, or else its most frequent spelling. */
  name: string;
  /** What the user or else the markup says that it is. */
  kind: "ignored" | "organisation" | "other" | "person" | "place" | "unknown";
  /** The number of its mentions in the scope or, for a speaker, of speeches. */
  count: number;
  /** The other names that the user merged into it. */
  aliases: {
    /** The id that `unmergeEntities` takes. */
    id: string;
    /** Its most frequent spelling. */
    name: string;
  }[];
}

/** A value with its 95% confidence interval. If it is exact, all three numbers are equal. */
export interface Estimate {
  /** The estimate. */
  value: number;
  /** The lower bound. */
  low: number;
  /** The upper bound. */
  high: number;
}

/** A metadata field or a span attribute, as a key to sort or group by. */
export interface FieldReference {
  /** The name of the field or, with `span`, of an attribute of those spans. */
  field: string;
  /** A kind of span, such as "speech". A hit has the value of the innermost such span that it starts in. */
  span?: string;
}

/** How a file was read. For a table, it includes the mapping of its rows and columns. */
export interface FileReport {
  /** The path of the file. */
  path: string;
  /** The format that it was read as. */
  format: "alto" | "aozora" | "chat" | "conllu" | "csv" | "doc" | "docx" | "elan" | "eml" | "epub" | "folia" | "html" | "image" | "json" | "jsonl" | "kanripo" | "markdown" | "mbox" | "ods" | "odt" | "page" | "pdf" | "rtf" | "sbv" | "srt" | "tagged" | "tei" | "text" | "textgrid" | "tmx" | "tsv" | "vertical" | "vtt" | "xls" | "xlsx" | "xml" | "zoom";
  /** The label of the encoding that it was read with, such as "utf-8". Absent for formats that are not text files. */
  encoding?: string;
  /** What was stripped, omitted or guessed, one sentence each. */
  notes: string[];
  /** The tiers of a transcript. */
  tiers?: {
    /** The tier's name, as the option `tiers` takes it. */
    name: string;
    /** Whether it was read as text. */
    isRead: boolean;
    /** The start of its content. */
    example: string;
  }[];
  /** The languages of a parallel text, as the file names them. Each is a document. */
  languages?: string[];
  /** The columns of a table that look like a text and its translations, for the option `languageColumns`. */
  proposedLanguageColumns?: string[];
  /** The database whose download was split into articles. */
  newsDatabase?: "Factiva" | "Nexis";
  /** For scans, ALTO and PAGE: the percentage of words that are not in the word list of the OCR model. */
  unknownWordPercent?: number;
  /** In a preview, the start of a table that has rows of cells. */
  topRows?: {
    /** The cells of the first rows, truncated for display. */
    rows: string[][];
    /** The index of the text column, from 0. */
    textIndex: number;
  };
  /** In a preview of XML that `xmlMapping` applies to, the first 200 kinds of element and attribute that were read. */
  xmlNodes?: XmlNodeSummary[];
  /** The names of all columns of a table, in order. */
  columns?: string[];
  /** The column that holds the text. */
  textColumn?: string;
  /** The column that names the documents, or "" if they are named by number. */
  idColumn?: string;
  /** The row of column names, counted from 1, or 0 for none. Absent for JSON records. */
  headerRow?: number;
  /** The first row that is a document, counted from 1. Absent for JSON records. */
  firstDataRow?: number;
  /** Whether rows that look like totals, units or repeats of the header were imported too. */
  keepAllRows?: boolean;
  /** The cells of each row between the header and the data, joined by tabs. */
  subheaders?: string[];
}

export interface GroupTest {
  /** Kruskal and Wallis's H, over the rates of the documents. */
  statistic: number;
  /** The number of groups minus 1. */
  degreesOfFreedom: number;
  /** The p-value. */
  p: number;
  /** The p-value after Holm's correction for the number of series. */
  adjustedP: number;
  /** ε² = H / (n − 1), from 0 to 1: the proportion of the variance of the documents' ranks that is between groups. */
  effectSize: number;
}

/** A lemma that a request's word may stand for. */
export interface Headword {
  /** The lemma, in its usual spelling. In a corpus without lemmas, the word. */
  lemma: string;
  /** Its tag in the `pos` column, or "" if it has none. */
  partOfSpeech: string;
  /** The number of occurrences in the scope. */
  count: number;
  /** A CQL query that has exactly `count` hits in the same scope, if it is run with `ignorePunctuation`. */
  query: string;
}

/** A file to import. */
export interface ImportFile {
  /** The file's name, with any directories before it, separated by `/`. */
  path: string;
  /** The file's content. */
  data: Blob;
  /** The start and end of the file's bytes in `data`, if that holds several files. It must be from 2 to 2 in length. */
  range?: [number, number];
}

export interface ImportPreview {
  /** The number of files to import, after archives are extracted. */
  files: number;
  /** The total size of those files, in bytes. */
  bytes: number;
  /** The word rules that would apply. */
  rules: WordRules;
  /** What the cleaning rules change in the first documents, if there are any rules. */
  cleaning?: CleaningPreview;
  /** How the previewed files were read. */
  read: FileReport[];
  /** The first documents. */
  documents: {
    /** The name of the document. */
    name: string;
    /** The document's metadata, by field name. */
    metadata: Record<string, string | number>;
    /** The start of the document's text. */
    text: string;
    /** The start offset and the exclusive end offset of each word in `text`. */
    words: [number, number][];
    /** The headings of the document's chapters. */
    chapters: string[];
    /** False if the file is too large to preview completely, so that `chapters` may lack the later ones. */
    hasAllChapters: boolean;
  }[];
  /** The files that are already known to be skipped. */
  skipped: SkippedFile[];
  /** Remarks on the import as a whole, such as the detected language. */
  notes: string[];
  /** How the rows of each metadata table are matched with documents. */
  joins: MetadataJoin[];
  /** The files that differ from their stored versions. */
  changedFiles: ChangedFile[];
  /** The project files among the files or in their archives, which `openProject` can open. */
  projects: {
    /** The path of the project file. */
    path: string;
    /** Its content. */
    data: Blob;
  }[];
}

/** The corpus's summary after an import, and what was imported. */
export interface ImportReport {
  /** What the import added. Pass these fields to `undoImport` to undo it. */
  added: {
    /** The `id` of the corpus. */
    corpusId: string;
    /** The id of the first added document. The others follow consecutively. */
    firstId: number;
    /** The number of documents that were added. */
    documents: number;
    /** The revision that the import created. */
    revision: number;
    /** Whether stored documents were replaced. */
    hasReplaced: boolean;
  };
  /** How each imported file was read. */
  read: FileReport[];
  /** The files that were not imported. */
  skipped: SkippedFile[];
  /** With `listed`, the further entries. Each Blob has JSON of the form `{ read, skipped }`, with at most `listed` entries in each list. */
  more?: Blob[];
  /** Remarks on the import as a whole, such as the detected language or file names that do not match the pattern. */
  notes: string[];
  /** An identifier that survives renaming and is never reused. */
  id: string;
  /** The name of the corpus. */
  name: string;
  /** The number of documents. */
  documents: number;
  /** The number of words. Punctuation is not counted. */
  tokens: number;
  /** The number of distinct words, ignoring letter case. */
  types: number;
  /** A number that increases with every change to the corpus, its metadata, stop list, subcorpora or coding. */
  revision: number;
  /** A hash that is equal for two corpora with the same documents, text, order and word rules. */
  fingerprint: string;
  /** The rules that split the text into words. */
  rules: WordRules;
  /** The model that annotated the documents that did not bring their own tokens. */
  annotator?: AnnotatorInfo;
  /** The sizes of the word lists that are applied. */
  lists: {
    /** The number of entries in the spelling list. */
    spellings: number;
    /** The number of entries in the lemma list. */
    lemmas: number;
  };
  /** The attributes that a scope can count in this corpus. */
  attributes: string[];
  /** The kinds of span and types of division, which a condition or a CQL query can name. */
  spans: string[];
  /** The metadata fields. */
  fields: MetadataField[];
  /** The stored subcorpora. */
  subcorpora: {
    /** The name of the subcorpus. */
    name: string;
    /** The number of its documents. */
    documents: number;
    /** True if it has only parts of those documents, such as one speaker's speeches. */
    partial?: boolean;
  }[];
  /** The names of the codes that are on any passage or concordance line, oldest first. */
  labels: string[];
  /** The dictionaries, oldest first. */
  dictionaries: DictionarySummary[];
  /** The size of the corpus in the browser's storage, without its models, in bytes. */
  storedBytes: number;
  /** The call that made the last change, if that change can still be undone. */
  undoable?: "addMetadata" | "importFiles";
}

/** A file to read. */
export interface InputFile {
  /** The file's name, with any directories before it, separated by `/`. */
  path: string;
  /** The file's content. */
  data: Blob;
}

export interface JobBenchmark {
  /** The name of the corpus. */
  corpus: string;
  /** The number of words in the corpus. */
  wordCount: number;
  /** The timing of each job. */
  timings: JobTiming[];
  /** The GPU adapter. Absent if the browser has none. */
  adapter?: {
    /** The adapter's name. */
    description: string;
    /** Whether it is emulated on the CPU. */
    software: boolean;
  };
  /** The number of CPU threads. */
  threads: number;
}

/** The time that one job took on each backend. */
export interface JobTiming {
  /** The name of the job. */
  job: "collocates" | "concordance" | "cooccurrences" | "ngrams" | "topics" | "word2vec";
  /** The time on the CPU, in seconds. Absent if it failed there. */
  cpuSeconds?: number;
  /** The time on the GPU, in seconds. Absent if there is no adapter or if the job failed. */
  gpuSeconds?: number;
  /** Whether both backends returned the same result or, for word2vec, about the same loss. */
  agree?: boolean;
  /** The error message, if the job failed on either backend. */
  failure?: string;
}

export interface KernelBenchmark {
  /** One measurement for each kernel and input size. */
  heats: KernelMeasurement[];
  /** The GPU adapter. Absent if the browser has none. */
  adapter?: {
    /** The adapter's name. */
    description: string;
    /** Whether it is emulated on the CPU. */
    software: boolean;
  };
  /** The number of CPU threads. */
  threads: number;
}

/** The speed of one kernel at one input size. */
export interface KernelMeasurement {
  /** The name of the kernel. */
  operation: string;
  /** For the topic sampler, the number of topics. */
  topics?: number;
  /** The input size, in rows, hits, words or cells. */
  size: number;
  /** Items per second on the CPU, in the median of three runs. */
  cpuRate: number;
  /** Items per second on the GPU, in the median of three runs, including uploads and readbacks. */
  gpuRate?: number;
  /** Whether all six runs returned the same result. */
  agree?: boolean;
  /** The error message, if the kernel failed on the GPU. */
  failure?: string;
}

/** Keeps the hits that have a given value for a key. */
export interface KeyFilter {
  /** The key, as in `breakdown`. */
  by: string | FieldReference | TokenReference;
  /** The required value, as in a row of `breakdown`, or a list of alternatives. */
  value: string | string[];
  /** The attribute that is compared at a word position. By default, the scope's attribute. It must be at most 200 characters long. */
  attribute?: string;
}

/** A key word or n-gram. The target is the request's scope, or with `swap` its reference. */
export interface KeywordRow {
  /** The words joined by spaces. */
  text: string;
  /** The item's `n` words. */
  words: string[];
  /** Its frequency in the target. */
  count: number;
  /** Its frequency per million words of the target. */
  perMillion: number;
  /** Its frequency in the reference. */
  referenceCount: number;
  /** Its frequency per million words of the reference. */
  referencePerMillion: number;
  /** log₂ of the ratio of the two relative frequencies, with 0.5 in place of a count of 0. */
  logRatio: number;
  /** The four-term log-likelihood G². */
  logLikelihood: number;
  /** The two-term log-likelihood, as in UCREL's calculator. */
  logLikelihood2: number;
  /** Pearson's χ², without Yates's correction. */
  chiSquared: number;
  /** (`perMillion` + 1) / (`referencePerMillion` + 1). */
  simpleMaths: number;
  /** The difference of the relative frequencies, as a percentage of the reference's. Null if `referenceCount` is 0. */
  percentDiff: null | number;
  /** The number of the target's documents that contain it. Null for a frequency list. */
  range: null | number;
  /** The number of the reference's documents that contain it. Null for a frequency list. */
  referenceRange: null | number;
  /** Text dispersion keyness: the two-term log-likelihood of the ranges. Null if a side is a frequency list. */
  textDispersion: null | number;
  /** Welch's t on the documents' relative frequencies. Null if a side has fewer than two documents, or if the relative frequencies vary on neither side. */
  welchT: null | number;
  /** The two-sided p-value of `welchT`. */
  welchP: null | number;
  /** Craig's Zeta: the proportion of the target's segments that contain it, minus the reference's. Only if `sortBy` is "zeta". */
  zeta?: number;
}

export interface KeywordsResult {
  /** The minimum range that was applied. */
  minRange: number;
  /** The number of items that pass the test but have a lower range. */
  belowMinRange: number;
  /** The number of further items that `hideNames` hid. */
  hiddenNames: number;
  /** If `sortBy` is "zeta", the number of words in a segment. */
  segmentSize?: number;
  /** With `hideNames`, how names were recognised. */
  nameEvidence?: "capitalisation" | "tags";
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: KeywordRow[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** A concordance line with a label. */
export interface LabelledLine {
  /** The id of the line's document. It must be an integer, at least 0. */
  documentId: number;
  /** The position of the node's first word in the document, from 0. It must be an integer, at least 0. */
  position: number;
  /** The length of the node, in words. It must be an integer, at least 1. */
  length: number;
  /** The label, or "" for none. */
  label: string;
}

/** A point of a topic model's likelihood curve. */
export interface LikelihoodPoint {
  /** The number of sweeps completed. */
  sweep: number;
  /** log p(words, topics) per token after that sweep. */
  likelihood: number;
}

/** A frequency with the search that finds its lines. */
export interface LineCount {
  /** The number of occurrences in the scope. */
  count: number;
  /** A CQL query that has exactly `count` hits in the same scope, if it is run with `ignorePunctuation`. */
  query: string;
}

/** The word lists to set. Columns are separated by a tab, comma, semicolon or `=`. "" removes a list. */
export interface ListChanges {
  /** The text of a spelling list. Each line has a variant and then its standard form. */
  spellings?: string;
  /** The text of a lemma list. Each line has a word and then its lemma or, as in AntConc, `lemma -> word, word`. */
  lemmas?: string;
}

/** A point of a loss curve. */
export interface LossPoint {
  /** The number of epochs completed, which may be fractional. */
  epoch: number;
  /** The training loss at that point. For PPMI-SVD, it is the proportion of the matrix's sum of squares that the vectors do not explain. */
  loss: number;
}

/** What `mergeCoding` did. */
export interface MergeReport {
  /** The coder that the passages are attributed to. */
  coder: string;
  /** The names of the codes that the codebook lacked. */
  addedCodes: string[];
  /** The number of the file's passages that were found in the corpus. */
  attachedCount: number;
  /** How many of those were found by searching a document whose text differs from the other coder's. */
  searchedCount: number;
  /** The number of its passages that were not found. They are stored as detached passages. */
  detachedCount: number;
  /** The number of that coder's earlier passages that the file replaced. */
  replacedCount: number;
}

/** A metadata field of a corpus. */
export interface MetadataField {
  /** The name of the field. */
  name: string;
  /** The type that its values are read as. */
  type: "date" | "number" | "text";
  /** Why a field that looks like dates or numbers is read as text, and how to change that. */
  doubt?: string;
}

/** How a metadata table's rows were matched with documents. */
export interface MetadataJoin {
  /** The path of the table. */
  path: string;
  /** The names of the table's columns. */
  columns: string[];
  /** The row of column names, counted from 1, or 0 for none. Absent for JSON records. */
  headerRow?: number;
  /** The column that names the documents. Absent if no column does. */
  joinColumn?: string;
  /** The number of data rows. */
  rowCount: number;
  /** The number of rows that matched a document. */
  matchedRowCount: number;
  /** The first three matches, as examples. */
  matches: {
    /** The row's value in `joinColumn`. */
    key: string;
    /** The name of the document that it matched. */
    document: string;
  }[];
}

/** The effect of adding metadata. */
export interface MetadataReport {
  /** How the rows of `metadataTable` were matched with documents, if there is such a table. */
  join?: MetadataJoin;
  /** One entry for each field that changes. */
  changes: {
    /** The name of the field. */
    field: string;
    /** The number of documents that had no value and get one. */
    addedCount: number;
    /** The number of documents whose value is replaced. */
    replacedCount: number;
  }[];
  /** The first five replaced values, as examples. */
  replacements: {
    /** The name of the document. */
    document: string;
    /** The name of the field. */
    field: string;
    /** The old value. */
    before: string;
    /** The new value. */
    after: string;
  }[];
  /** Remarks for the user, such as which documents were not matched. */
  notes: string[];
}

/** The provenance of a result: enough to cite it and to reproduce it. */
export interface Method {
  /** The name of the call. */
  call: string;
  /** The request, with its defaults filled in. */
  request: Record<string, unknown>;
  /** A hash that is equal for two corpora with the same documents, text, order and word rules. */
  fingerprint: string;
  /** The corpus's word rules. */
  rules: WordRules;
  /** The model that annotated the documents that did not bring their own tokens. */
  annotator?: AnnotatorInfo;
  /** The dictionaries that the request refers to, as they were. */
  dictionaries?: DictionarySummary[];
  /** The sizes that the figures are based on, by label, such as `{ "words in scope (N)": 1000 }`. */
  sizes: Record<string, number>;
  /** The formula of each measure in the result, by the measure's name. */
  formulas: Record<string, string>;
  /** Where the computation ran. Absent if the call has no operation with a GPU implementation. */
  backend?: "cpu" | "gpu";
  /** Warnings about the result, such as that a limit may have excluded matches. */
  notices?: string[];
}

/** A word that has no vector. */
export interface MissingWord {
  /** The word, as it was given. */
  word: string;
  /** Why it has no vector. */
  reason: string;
  /** Words of the model that have a similar spelling. */
  suggestions: string[];
}

/** A description of a stored model. */
export interface ModelRow {
  /** The name of the model. */
  name: string;
  /** Whether it is a topic model or word vectors. */
  kind: "topics" | "vectors";
  /** A short description, such as "20 topics, 500 sweeps". */
  description: string;
  /** False if the model is a checkpoint from which training can resume. */
  finished: boolean;
  /** Whether the corpus's text or word rules have changed since training. The model keeps the text that it was trained on. */
  outdated: boolean;
  /** The size of the model in the browser's storage, in bytes. */
  storedBytes: number;
}

/** A category, or any other search, with a name. */
export interface NamedSearch {
  /** The name in the result. */
  name: string;
  /** The search. The categories of one dictionary are counted in one pass. */
  search: Search;
}

export interface NearDuplicateRow {
  /** The document that can be excluded. */
  duplicate: ReuseDocument;
  /** The document that represents its set of copies: the earliest in `against`, or else the earliest of all. */
  original: ReuseDocument;
  /** The largest proportion of words that it shares with another copy. */
  shared: number;
  /** The number of its longest pair with that copy. */
  pair: number;
}

export interface NearDuplicates {
  /** The ids of the duplicates in all rows, for a scope's `except`. */
  documentIds: number[];
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: NearDuplicateRow[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

export interface Neighbour {
  /** The cosine similarity to the query, from −1 to 1. */
  similarity: number;
  /** The word. */
  word: string;
  /** Its frequency in the training text or, for imported vectors, in the corpus. */
  count: number;
}

/** Two nodes that share passages. */
export interface NetworkEdge {
  /** The id of the node that has more mentions. */
  source: string;
  /** Its name. */
  sourceName: string;
  /** The id of the other node. */
  target: string;
  /** Its name. */
  targetName: string;
  /** The number of passages that they share. */
  weight: number;
}

/** A network as it is drawn. */
export interface NetworkLayout {
  /** The nodes, by descending number of mentions. */
  nodes: {
    /** The id of its entity or search. */
    id: string;
    /** Its name. */
    name: string;
    /** The kind of its entity, or "search". */
    kind: "ignored" | "organisation" | "other" | "person" | "place" | "search" | "unknown";
    /** The number of its mentions, speeches or hits in the scope. */
    count: number;
    /** The number of passages that have any of those. */
    passages: number;
    /** The number of its edges. */
    degree: number;
    /** The sum of their weights. */
    weightedDegree: number;
    /** The mean, over all pairs of other nodes, of the proportion of their shortest paths that pass through it. */
    betweenness: number;
    /** The number of its community, from 1 for the largest. */
    community: number;
    /** Its horizontal position, in arbitrary units. */
    x: number;
    /** Its vertical position. */
    y: number;
  }[];
  /** The heaviest edges, heaviest first: the indexes of two `nodes`, and the number of passages that they share. */
  edges: [number, number, number][];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
  /** The number of nodes. */
  nodeCount: number;
  /** The number of nodes that there would be without `maxNodes`. */
  candidateCount: number;
  /** The number of edges. */
  edgeCount: number;
}

/** A node with its measures. */
export interface NetworkNode {
  /** The id of its entity or search. */
  id: string;
  /** Its name. */
  name: string;
  /** The kind of its entity, or "search". */
  kind: "ignored" | "organisation" | "other" | "person" | "place" | "search" | "unknown";
  /** The number of its mentions, speeches or hits in the scope. */
  count: number;
  /** The number of passages that have any of those. */
  passages: number;
  /** The number of its edges. */
  degree: number;
  /** The sum of their weights. */
  weightedDegree: number;
  /** The mean, over all pairs of other nodes, of the proportion of their shortest paths that pass through it. */
  betweenness: number;
  /** The number of its community, from 1 for the largest. */
  community: number;
}

/** A passage that mentions the requested nodes. */
export interface NetworkPassage {
  /** The name of its document. */
  document: string;
  /** The id of its document. */
  documentId: number;
  /** The title of its document. */
  title: string;
  /** The metadata of its document. */
  metadata: Record<string, string | number>;
  /** The position of its first word in the document. */
  position: number;
  /** Its length in words. */
  length: number;
  /** The position of its first mention or, for two nodes, of the first of their closest mentions. */
  mentionPosition: number;
  /** The length of that mention, in words. */
  mentionLength: number;
  /** The act, scene, speaker and page of that mention, where the document has them. */
  citation: string;
  /** Its text or, if it is longer than 80 words, as many from just before that mention. An omission is marked with "…". */
  excerpt: string;
  /** The offset of that mention in `excerpt`. */
  mentionOffset: number;
  /** The mentions in `excerpt`, other than speeches. */
  marks: {
    /** The offset of the first character. */
    start: number;
    /** The offset after the last character. */
    end: number;
  }[];
}

/** The passages of a node or an edge. */
export interface NetworkPassages {
  /** The names of the requested nodes. */
  names: string[];
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: NetworkPassage[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** An n-gram with its frequency. */
export interface NgramRow {
  /** The words joined by spaces, with `*` for an open slot. */
  text: string;
  /** The words, with null for an open slot. */
  words: (null | string)[];
  /** Its frequency in the scope. */
  count: number;
  /** Its frequency per million words. */
  perMillion: number;
  /** With `openSlot`, the number of distinct words that fill the slot. */
  variants?: number;
}

/** An item that is not in a project file unless `includeRemovedText` is set. */
export interface OmittedItem {
  /** The kind of item. */
  kind: "coding" | "model" | "vocabulary";
  /** The name of the model or vocabulary, or of the corpus whose detached coded passages were omitted. */
  name: string;
  /** The text that it contains, such as `text removed from "Letters"`. */
  content: string;
}

export interface Overview {
  /** The number of documents. */
  documents: number;
  /** The number of words. */
  tokens: number;
  /** The number of distinct words. */
  types: number;
  /** The number of words that occur once. */
  hapaxes: number;
  /** The median length of a document, in words. */
  medianLength: number;
  /** The standardised type-token ratio: the mean proportion of distinct words in runs of `richnessWindow` words. Absent if no document is that long. */
  richness?: number;
  /** The length of those runs: 1,000, 100 or 10 words, depending on `medianLength`. */
  richnessWindow: number;
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** The form in which the page sends texts to the engine, which replies with concatenated ids and their offsets. Scripts pass strings instead. */
export interface PackedTexts {
  /** The concatenated texts, in UTF-8. */
  bytes: Uint8Array<ArrayBuffer>;
  /** The offset of each text in `bytes`, followed by the end of the last. */
  offsets: Uint32Array<ArrayBuffer>;
}

/** A page that has a stored image. */
export interface PageEntry {
  /** The page number, as a citation shows it. */
  label: string;
  /** The position in the document of the first word that starts on the page, from 0. */
  position: number;
  /** The number of words that start on the page. */
  length: number;
}

export interface PageImage {
  /** A PNG, JPEG or WebP file. */
  image: Blob;
  /** The boxes, in reading order. A word that is hyphenated at a line end has two. */
  boxes: WordBox[];
  /** The page number, as a citation shows it. */
  label: string;
  /** The position in the document of the first word that starts on the page, from 0. */
  position: number;
  /** The number of words that start on the page. */
  length: number;
}

/** A feature's values in the first and the second sample of a pair. */
export interface PairFeatureRow {
  /** Its frequencies. */
  counts: [number, number];
  /** Its z-scores. */
  zScores: [number, number];
  /** Its term of the distance. The terms of all features sum to the distance. */
  contribution: number;
  /** The product of the z-scores, which is high if both samples depart from the mean in the same direction. */
  agreement: number;
  /** The tokens joined by spaces, or the characters, with "_" for the start or the end of a word. */
  text: string;
  /** The tokens, or one string of characters in which a space is the start or the end of a word. */
  parts: string[];
}

/** A group of documents that translate each other. */
export interface ParallelText {
  /** The documents, in corpus order. */
  documents: {
    /** The id of the document. */
    id: number;
    /** Its name. */
    name: string;
    /** Its short name for display. */
    title: string;
    /** The value of its field `language`, or "". */
    language: string;
    /** Its number of words. */
    words: number;
  }[];
  /** The number of rows that `alignedSegments` has for it. */
  segments: number;
}

/** The parallel texts of a corpus. */
export interface ParallelTextList {
  /** The number of parallel texts, regardless of `offset` and `limit`. */
  total: number;
  /** The parallel texts, in corpus order. */
  rows: ParallelText[];
  /** The languages of all their documents, in corpus order. */
  languages: string[];
}

export interface Passage {
  /** The document. */
  document: DocumentRow;
  /** The position of the first returned word, from 0. */
  from: number;
  /** The position after the last returned word. */
  to: number;
  /** The text, as written. */
  text: string;
  /** The words' offsets in `text`. Word `from + i` starts at `offsets[2i]` and ends before `offsets[2i + 1]`. */
  offsets: number[];
  /** Every hit of `search` in the whole document, or in the parts of it that the scope selects. */
  hits: {
    /** The position of the hit's first word in the document, from 0. */
    position: number;
    /** The length of the hit, in words. A hit of punctuation alone is given as the word that it belongs to. */
    length: number;
    /** If the hit starts or ends with punctuation: the characters to add to the start and the end of those words. */
    shifts?: [number, number];
  }[];
  /** The pages, speeches and divisions that start in this range. */
  places: {
    /** The position of its first word in the document, from 0. */
    position: number;
    /** Its name in a citation. */
    label: string;
  }[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** Consecutive words of one document. */
export interface PassageAddress {
  /** The id of the passage's document. It must be an integer, at least 0. */
  documentId: number;
  /** The position of its first word in the document, from 0. It must be an integer, at least 0. */
  position: number;
  /** Its length in words. It must be an integer, at least 1. */
  length: number;
}

/** A list of terms or of names. */
export interface PhraseList {
  /** The patterns of a list of terms. */
  patterns?: string[];
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: PhraseRow[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** A term or a name. */
export interface PhraseRow {
  /** Its most frequent spelling in the scope. */
  text: string;
  /** The pattern that a term follows. */
  pattern?: string;
  /** The CQL query that matches exactly its occurrences. */
  query: string;
  /** Its frequency. */
  count: number;
  /** Its frequency per million words. */
  perMillion: number;
  /** Its frequency in the reference. This and the following fields are absent without one. */
  referenceCount?: number;
  /** Its frequency per million words of the reference. */
  referencePerMillion?: number;
  /** The ratio of the two rates, each raised by 1. */
  simpleMaths?: number;
  /** The binary logarithm of the ratio of the two rates. */
  logRatio?: number;
  /** The log-likelihood, which is negative if the row is underused. */
  logLikelihood?: number;
}

/** How well a vocabulary fits some text. */
export interface PieceRate {
  /** The number of pieces. */
  pieces: number;
  /** The mean number of pieces per word. */
  perWord: number;
  /** The number of words that have an unknown piece. */
  unknown: number;
  /** Their proportion of all words. */
  unknownRate: number;
}

/** How well the vocabularies fit a document or a group of documents. */
export interface PieceRateRow {
  /** The document's title, or the field's value. */
  label: string;
  /** The number of documents. */
  documents: number;
  /** The number of words. */
  words: number;
  /** The rates for each of the request's `vocabularies`. */
  rates: PieceRate[];
  /** The fields to set in the request's scope to select the row's documents. */
  narrowed: {
    /** Conditions on metadata and on span attributes, all of which the text must meet. */
    where?: Condition[];
    /** The ids of the documents to include. */
    documents?: number[];
  };
}

export interface PieceRates {
  /** The highest `perWord` of any row and vocabulary in the whole list. */
  mostPerWord: number;
  /** The rates in the whole scope, for each of the request's `vocabularies`. */
  overall: {
    /** The number of pieces. */
    pieces: number;
    /** The mean number of pieces per word. */
    perWord: number;
    /** The number of words that have an unknown piece. */
    unknown: number;
    /** Their proportion of all words. */
    unknownRate: number;
    /** The vocabulary's unknown piece, such as "[UNK]". */
    unknownPiece: string;
  }[];
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: PieceRateRow[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** The distribution of the hits in one document. */
export interface PlotRow {
  /** The id of the document. */
  documentId: number;
  /** The document's short name for display. */
  title: string;
  /** The number of words in the document. */
  words: number;
  /** The number of hits in the document. */
  hits: number;
  /** Hits per million words of the document. After a sample, it estimates the rate without the sample. */
  perMillion: number;
  /** The number of hits in each equal part of the document. Part `b` starts at word `ceil(b × words / bins.length)`. */
  bins: number[];
}

/** The state of a running call. */
export interface Progress {
  /** A label of the current stage, for display, such as "Reading" or "Sampling topics". */
  stage: string;
  /** The number of units of this stage that are complete. */
  done: number;
  /** The number of units in this stage, or 0 if it is unknown. */
  total: number;
  /** The unit of `done` and `total`. */
  unit: "bytes" | "pages" | "steps" | "sweeps" | "words";
  /** Units per second. Absent until it can be estimated. */
  rate?: number;
  /** The estimated time until the end of this stage, in seconds. */
  secondsLeft?: number;
  /** During an import, the progress in files. */
  files?: {
    /** The number of files that have been read. */
    done: number;
    /** The number of files to read. */
    total: number;
  };
  /** Where the computation runs, for the calls that report it. */
  backend?: "cpu" | "gpu";
  /** An intermediate result, for the calls whose description mentions one. */
  partial?: unknown;
}

/** A word in a sum of vectors. */
export interface QueryTerm {
  /** 1 if the word is added, and −1 if it is subtracted. */
  sign: -1 | 1;
  /** The word. */
  word: string;
  /** Its frequency in the training text or, for imported vectors, in the corpus. */
  count: number;
}

/** A quotation in a pin. */
export interface QuotationExhibit {
  /** The kind of exhibit. */
  kind: "quotation";
  /** The source of the quotation. */
  label: string;
  /** The quoted text. */
  text: string;
}

/** A passage that has a word of the query. */
export interface RankedPassage {
  /** The position of its first word in the document, from 0. */
  position: number;
  /** Its length in words. */
  length: number;
  /** Its text, as written. */
  text: string;
  /** The words of `terms` that it has. */
  words: string[];
  /** The occurrences of those words. */
  marks: {
    /** The word's start offset in `text`. */
    start: number;
    /** The word's end offset, which is exclusive. */
    end: number;
    /** Whether it is only a neighbour of a word of the query. */
    isNeighbour: boolean;
  }[];
  /** The name of the document. */
  document: string;
  /** The id of the document. */
  documentId: number;
  /** The document's short name for display. */
  title: string;
  /** The document's metadata, by field name. */
  metadata: Record<string, string | number>;
  /** The BM25 score. Scores of different queries are not comparable. */
  score: number;
}

/** The passages that match a text, best first. */
export interface RankedPassages {
  /** The words that were searched for: each word of the text, followed by its neighbours. */
  terms: {
    /** The word. */
    word: string;
    /** Its frequency in the scope. */
    count: number;
    /** For a neighbour, the word of the text that it is similar to. */
    similarTo?: string;
  }[];
  /** The stop words of the text that were not searched for. */
  ignoredWords: string[];
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: RankedPassage[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

export interface ReuseAlignment {
  /** The pair that is aligned, without excerpts. */
  pair: ReusePairRow;
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: AlignmentRow[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

export interface ReuseDocument {
  /** The name of the document's corpus. */
  corpus: string;
  /** The document's name. */
  document: string;
  /** The document's id. */
  documentId: number;
  /** The document's title. */
  title: string;
  /** The document's value of the date field. Absent if it has none. */
  date?: string | number;
  /** The document's index in date order. Undated documents come last, and ties are in corpus order. */
  rank: number;
}

export interface ReuseLinkRow {
  /** The document in `against`, or else the earlier one. */
  source: ReuseDocument;
  /** The other document. */
  target: ReuseDocument;
  /** The number of pairs between them. */
  pairCount: number;
  /** The matching words in those pairs, but no more than the pairs cover in either document. */
  sharedWords: number;
  /** The number of their longest pair, for `documentsOfPair`. */
  pair: number;
}

export interface ReusePairRow {
  /** The pair's number, for `reuseAlignment`. It does not depend on the order or on `includeFormulas`. */
  pair: number;
  /** The passage in `against`, or else in the earlier document. */
  source: ReusePassage;
  /** The other passage. */
  target: ReusePassage;
  /** The number of words in the longer passage. */
  words: number;
  /** The proportion of those words that are aligned with the same word, in any spelling. */
  similarity: number;
  /** Whether only `includeFormulas` lists it. */
  isFormulaic: boolean;
}

export interface ReusePassage {
  /** The index of the passage's first word in its document. */
  start: number;
  /** The index after its last word. */
  end: number;
  /** Its text, which ends with "…" if it has more than `excerptWords` words. */
  excerpt: string;
  /** The name of the document's corpus. */
  corpus: string;
  /** The document's name. */
  document: string;
  /** The document's id. */
  documentId: number;
  /** The document's title. */
  title: string;
  /** The document's value of the date field. Absent if it has none. */
  date?: string | number;
  /** The document's index in date order. Undated documents come last, and ties are in corpus order. */
  rank: number;
}

export interface RollingWindow {
  /** The number of the text's words before the window. */
  start: number;
  /** The nearest candidates, up to three, nearest first. */
  matches: CandidateMatch[];
  /** The id of the document in which it starts. */
  documentId: number;
  /** The number of words before its start in that document. */
  position: number;
  /** A scope that selects its words. */
  scope: Scope;
}

/** A random sample of a table's rows. Give either `share` or `count`. */
export interface RowSample {
  /** The random seed. A seed selects the same rows on any machine. It must be an integer. @default 1 */
  seed?: number;
  /** The proportion of each table's rows to import, such as 0.1. It must be above 0, at most 1. */
  share?: number;
  /** The number of rows to import from each table. It must be an integer, above 0. */
  count?: number;
  /** A column whose values keep their proportions in the sample. */
  stratify?: string;
}

/** The word rules to set. In a new corpus, the switches are off and the language is detected by default. */
export interface RuleChanges {
  /** An ISO 639 code, such as "en". It determines elision, the case folding of I, alphabetical order and the default stop list. */
  language?: string;
  /** Whether a hyphenated word such as "well-known" is one word instead of two. */
  keepHyphens?: boolean;
  /** Whether a word that has only digits is treated as punctuation. */
  dropNumbers?: boolean;
  /** Whether the text is already tokenised: every space-separated item that has a letter or a digit is a word. */
  splitAtSpaces?: boolean;
  /** Whether a model adds sentences, lemmas, parts of speech, features and dependencies to the documents that do not bring their own tokens. The model also determines their words. */
  annotate?: boolean;
  /** With `annotate`, false omits the dependencies, which is faster. */
  parse?: boolean;
  /** With `annotate`, the name of a stored annotation model. By default it is "built-in", which is Carrel's model for `language`. A corpus's rules add "@" and the checksum of the model that was used. */
  annotator?: string;
  /** True for a corpus that Carrel 0.1.0 tagged. False removes those tags. It cannot be switched on: use `annotate`. */
  tagEnglish?: boolean;
  /** The version of the built-in rules for the characters of a word and the order of files. A new corpus has version 2. A corpus from an earlier release lacks this field, which means version 1. */
  tokenizerVersion?: 1 | 2;
  /** The rules that clean each document's text, in this order, before it is split into words. The original text is kept, so a later list replaces this one, and `[]` restores the text. Files that supply their own tokens are not cleaned. It must be at most 100 in length. */
  cleaning?: ({
    /** The text to find. It must be at most 1000 characters long. */
    pattern: string;
    /** Whether `pattern` is a regular expression, in which `^` and `$` match at each line. @default false */
    regex?: boolean;
    /** Whether `pattern` distinguishes letter case. @default true */
    matchCase?: boolean;
    /** Whether a match must not start or end inside a word. @default false */
    wholeWords?: boolean;
    /** Removes each match. */
    action: "remove";
  } | {
    /** The text to find. It must be at most 1000 characters long. */
    pattern: string;
    /** Whether `pattern` is a regular expression, in which `^` and `$` match at each line. @default false */
    regex?: boolean;
    /** Whether `pattern` distinguishes letter case. @default true */
    matchCase?: boolean;
    /** Whether a match must not start or end inside a word. @default false */
    wholeWords?: boolean;
    /** Replaces each match. */
    action: "replace";
    /** The new text. With `regex`, `$1` is the first group, `$$` a dollar sign and `\n` a line break. It must be at most 1000 characters long. */
    replacement: string;
  } | {
    /** Removes tags such as `<b>`, and keeps the text between them. */
    action: "strip-tags";
  })[];
}

/** The result of training on one sample. */
export interface SamplePoint {
  /** The proportion of the scope's documents that are in the sample. */
  share: number;
  /** The proportion of the whole scope's tokens, not only the sample's, whose word has a vector. */
  coverage: number;
  /** The proportion of frequent words' ten nearest neighbours that are the same as in the previous sample. */
  stability?: number;
  /** The score on the `test` file. */
  test?: VectorTestScore;
  /** The number of documents in the training text. */
  documents: number;
  /** The number of tokens in the training text. */
  tokens: number;
  /** The number of words that have a vector. */
  words: number;
}

/** A selection of documents or of parts of them, which must meet every given part, and what to count in it. */
export interface Scope {
  /** The name of a subcorpus that the text must belong to. */
  subcorpus?: string;
  /** Conditions on metadata and on span attributes, all of which the text must meet. */
  where?: Condition[];
  /** The ids of the documents to include. */
  documents?: number[];
  /** The part of each document to include. Word `i` of `n`, counted from 0, is included if `from` ≤ i / n < `to`. */
  position?: {
    /** The start of the part, as a proportion of the document's words. It must be from 0 to 1. @default 0 */
    from?: number;
    /** The end of the part, as a proportion of the document's words. It must be from 0 to 1. @default 1 */
    to?: number;
  };
  /** Another scope, whose text is excluded. */
  except?: Scope;
  /** Further scopes, all of which the text must be in. Their `attribute` and `pieces` have no effect. */
  allOf?: Scope[];
  /** Includes only the passages that have a hit of a search, such as the paragraphs that mention a category. */
  containing?: {
    /** The search. */
    search: Search;
    /** The passages: sentences ("s"), paragraphs ("p") or documents. A hit must lie inside one. @default "document" */
    unit?: "document" | "p" | "s";
    /** The text to search. By default, the words of the whole corpus. */
    scope?: Scope;
  };
  /** What is counted and searched: one of the corpus's `attributes`, such as "word", "lemma" or "pos". It must be at most 200 characters long. @default "word" */
  attribute?: string;
  /** The name of a WordPiece vocabulary. Word lists and models then count its pieces, and CQL has the attribute `piece`. */
  pieces?: string;
}

/** A query with its options. */
export interface Search {
  /** The text of the query. */
  query: string;
  /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. @default "simple" */
  syntax?: "category" | "cql" | "entity" | "simple";
  /** Whether a simple query distinguishes letter case. CQL has its own flags. @default false */
  matchCase?: boolean;
  /** Whether a simple query distinguishes accented letters from plain ones. @default true */
  matchAccents?: boolean;
  /** Whether each space-separated item of a simple query is a regular expression over one word. @default false */
  regex?: boolean;
  /** Whether punctuation in a simple query must also occur in the text. @default false */
  matchPunctuation?: boolean;
  /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. @default false */
  ignorePunctuation?: boolean;
  /** The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches. u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0. It must be from 0 to 3. */
  fuzzy?: number;
  /** Whether hits, windows and positions such as L5 stop at the end of a sentence. @default false */
  withinSentence?: boolean;
}

/** A unit of translation. */
export interface SegmentRow {
  /** Its number in the parallel text, from 1. */
  number: number;
  /** Its name in the file, such as a verse reference, or "". */
  place: string;
  /** Each document's segment, or null if that document omits it. */
  sides: (null | AlignedSegment)[];
}

/** A word or a punctuation mark. */
export interface SentenceToken {
  /** Its form. */
  word: string;
  /** Its annotations by attribute. One without a value is absent. */
  tags: Record<string, string>;
  /** Whether it is within the node. */
  isNode: boolean;
}

/** The tokens of one sentence. */
export interface SentenceTokens {
  /** The title of its document. */
  title: string;
  /** The attributes that any of its tokens has, without `word`. */
  attributes: string[];
  /** False if `rows` are only the tokens near the word, because no sentence of at most 500 words is stored around it. */
  isWholeSentence: boolean;
  /** Whether a model supplied the annotation. */
  isModelAnnotated: boolean;
  /** The words and punctuation marks. In a whole sentence, the `head` 1 refers to the first. */
  rows: SentenceToken[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

export interface SeriesValue {
  /** The number of hits. */
  hits: number;
  /** `hits` per million words. */
  perMillion: number;
  /** The sum of the hits' weights per 1,000 words. Absent unless the series is a category with a weighted entry. */
  score?: number;
}

/** A collocate of both of two words. */
export interface SharedContext {
  /** The collocate. */
  word: string;
  /** Its association with the first word. */
  first: {
    /** Its frequency in the windows of the first word. */
    count: number;
    /** Its logDice with the first word. */
    logDice: number;
  };
  /** Its association with the second word. */
  second: {
    /** Its frequency in the windows of the second word. */
    count: number;
    /** Its logDice with the second word. */
    logDice: number;
  };
}

/** A document that shares words with another. */
export interface SimilarDocument {
  /** The ten shared words that add most to the score, in that order. */
  words: string[];
  /** The name of the document. */
  document: string;
  /** The id of the document. */
  documentId: number;
  /** The document's short name for display. */
  title: string;
  /** The document's metadata, by field name. */
  metadata: Record<string, string | number>;
  /** The BM25 score. Scores of different queries are not comparable. */
  score: number;
}

/** A collocate in one relation. */
export interface SketchCollocate {
  /** The association of the two lemmas in this relation. */
  logDice: number;
  /** The lemma, in its usual spelling. In a corpus without lemmas, the word. */
  lemma: string;
  /** Its tag in the `pos` column, or "" if it has none. */
  partOfSpeech: string;
  /** The number of occurrences in the scope. */
  count: number;
  /** A CQL query that has exactly `count` hits in the same scope, if it is run with `ignorePunctuation`. */
  query: string;
}

export interface SketchDifference {
  /** The first lemma, or null if the corpus has no such lemma or form. */
  headword: null | Headword;
  /** The other lemmas and parts of speech that `word` has in the scope, the most frequent first. */
  alternatives: Headword[];
  /** The second lemma, or null if the corpus has no such lemma or form. */
  otherHeadword: null | Headword;
  /** The highest `total` of any relation. */
  total: number;
  /** The relations of either side, the most frequent first. Empty if a headword is null or has a `count` of 0. */
  relations: ComparedRelation[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** One relation of a sketch. Its `count` includes the collocates that are not listed. */
export interface SketchRelation {
  /** The number of collocates that reach `minCount`. */
  total: number;
  /** Those from `offset`, and at most `limit`. */
  rows: SketchCollocate[];
  /** The kind of relation. */
  relation: "adjective" | "adverb" | "adverbialClause" | "apposition" | "complement" | "compound" | "coordination" | "determiner" | "indirectObject" | "name" | "nominal" | "nounClause" | "number" | "object" | "oblique" | "other" | "particle" | "passiveSubject" | "possessor" | "predicate" | "preposition" | "subject";
  /** For "preposition", the preposition's lemma. For "other", the corpus's label. Otherwise "". */
  label: string;
  /** Whether the headword is the relation's head or its dependent. For "coordination", "head" stands for either. */
  role: "dependent" | "head";
  /** The number of occurrences in the scope. */
  count: number;
  /** A CQL query that has exactly `count` hits in the same scope, if it is run with `ignorePunctuation`. */
  query: string;
}

/** A file that was not imported. */
export interface SkippedFile {
  /** The path of the file. */
  path: string;
  /** Why it was skipped. */
  reason: string;
}

/** One level of a concordance's sort order. */
export interface SortLevel {
  /** The sort key: "L1" to "L10", "R1" to "R10", "node", "left" or "right" (that whole side, from the node outwards), "document", "label", a field, a span attribute or a labelled token. */
  by: string | FieldReference | TokenReference;
  /** The sort order. With "frequency", the value that has the most hits comes first. @default "ascending" */
  order?: "ascending" | "descending" | "frequency";
}

/** A text with its pieces. Offsets are in UTF-16 code units of `text`. */
export interface SplitText {
  /** The text, as it was given. */
  text: string;
  /** The pieces, in order. */
  pieces: {
    /** The piece's id in the vocabulary. */
    id: number;
    /** The piece as the vocabulary spells it, such as "##ing". */
    piece: string;
    /** Its start offset. */
    start: number;
    /** Its end offset, which is exclusive. */
    end: number;
    /** Whether it continues the word of the previous piece. */
    goesOn: boolean;
    /** Whether it is the vocabulary's unknown piece. */
    unknown: boolean;
  }[];
  /** Each character that normalisation changed. */
  changes: {
    /** The character's start offset. */
    start: number;
    /** Its end offset, which is exclusive. */
    end: number;
    /** Its normalised form, or "" if it was removed. */
    normal: string;
  }[];
}

/** A word with its pieces. Spellings that differ only in case are one row if they are split identically. */
export interface SplitWord {
  /** The word, in its most frequent spelling. */
  word: string;
  /** Its frequency in the scope. */
  count: number;
  /** Its pieces in each of the request's `vocabularies`. */
  splits: string[][];
  /** A query that finds exactly this row's words. */
  search: {
    /** The text of the query. */
    query: string;
    /** The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity", the query is the `id` of a row of `entities`. */
    syntax: "category" | "cql" | "entity" | "simple";
  };
}

/** A corpus's stop list. */
export interface StopList {
  /** The stop words. */
  words: string[];
  /** False if it is the language's default list. */
  edited: boolean;
  /** The edited list before the last change that removed words from it. Set it again to undo that change. */
  previous?: string[];
}

export interface StyleEdge {
  /** The index of a sample. */
  source: number;
  /** The index of one of its neighbours. */
  target: number;
  /** 1 for the nearest neighbour. */
  rank: number;
  /** The distance between the two. */
  distance: number;
}

export interface StyleFeature {
  /** The tokens joined by spaces, or the characters, with "_" for the start or the end of a word. */
  text: string;
  /** The tokens, or one string of characters in which a space is the start or the end of a word. */
  parts: string[];
}

export interface StyleMap {
  /** The coordinates of each sample. */
  points: [number, number][];
  /** Each feature with its loadings, which are its correlations with the components, or its principal coordinates. */
  features: {
    /** The tokens joined by spaces, or the characters, with "_" for the start or the end of a word. */
    text: string;
    /** The tokens, or one string of characters in which a space is the start or the end of a word. */
    parts: string[];
    /** Its coordinates on the two axes. */
    point: [number, number];
  }[];
  /** The proportion of the variance or inertia that each axis explains. */
  explained: [number, number];
  /** The samples, in the order of their texts. Other fields refer to them by index. */
  samples: StyleSample[];
  /** The classes of the samples, in the order of the field's values. */
  classes: string[];
  /** Whether the classes are numbers or dates. */
  hasOrderedClasses: boolean;
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** A text, or a part of one, that is compared with others. */
export interface StyleSample {
  /** Its name for display. */
  label: string;
  /** Its value of `classBy`. Absent if it has none, or more than one. */
  class?: string;
  /** The number of its words. */
  wordCount: number;
  /** The id of the document in which it starts. */
  documentId: number;
  /** The number of words before its start in that document. */
  position: number;
  /** A scope that selects its words. */
  scope: Scope;
}

export interface StyleTree {
  /** The inner nodes. Node `i` has the number `samples.length + i`, and the last is the root. */
  nodes: {
    /** The numbers of its children: samples, or earlier nodes. */
    children: number[];
    /** The distance at which its children were merged or, in a consensus tree, the number of levels below it. */
    height: number;
    /** In a consensus tree, the proportion of the trees that separate its samples from all others. */
    support?: number;
  }[];
  /** The samples, in the order of their texts. Other fields refer to them by index. */
  samples: StyleSample[];
  /** The classes of the samples, in the order of the field's values. */
  classes: string[];
  /** Whether the classes are numbers or dates. */
  hasOrderedClasses: boolean;
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** The compute settings, and the hardware in use. */
export interface SystemInfo {
  /** The current `backend` setting. */
  backend: "auto" | "cpu" | "gpu";
  /** The GPU adapter that the setting allows, if there is one. */
  gpu?: {
    /** The adapter's name. */
    description: string;
    /** Whether it is emulated on the CPU. */
    software: boolean;
  };
  /** Why the GPU is not used: it could not be opened, or "auto" found that it fails or disagrees with the CPU. */
  gpuProblem?: string;
  /** The number of threads for counting and training. Without shared memory it is 1. */
  threads: number;
  /** Whether threads can share memory, which requires a cross-origin isolated page. */
  sharedMemory: boolean;
  /** The memory budget for caches and batches, in megabytes. */
  memoryMB: number;
}

/** A snapshot of some rows of a table in a pin. */
export interface TableExhibit {
  /** The kind of exhibit. */
  kind: "table";
  /** The table's title. */
  label: string;
  /** The table's columns. */
  columns: {
    /** The column's heading. */
    header: string;
    /** Whether the column is numeric, and so aligned at the end. */
    figures: boolean;
  }[];
  /** The cells of each row. A concordance line is one cell of the form `[before, node, after]`. */
  rows: (string | [string, string, string])[][];
  /** The index of the first of `rows` in the whole table. It must be an integer, at least 0. */
  offset: number;
  /** The number of rows in the whole table. It must be an integer, at least 0. */
  total: number;
}

export interface Thesaurus {
  /** The lemma that the others are compared with, or null if the corpus has no such lemma or form. */
  headword: null | Headword;
  /** The other lemmas and parts of speech that `word` has in the scope, the most frequent first. */
  alternatives: Headword[];
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: ThesaurusRow[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** A lemma that shares collocates with the headword. */
export interface ThesaurusRow {
  /** From 0 to 1: the proportion of the two lemmas' logDice scores that is in shared collocates. */
  similarity: number;
  /** The number of distinct collocates that both have in the same relation and role. */
  sharedCount: number;
  /** The lemma, in its usual spelling. In a corpus without lemmas, the word. */
  lemma: string;
  /** Its tag in the `pos` column, or "" if it has none. */
  partOfSpeech: string;
  /** The number of occurrences in the scope. */
  count: number;
  /** A CQL query that has exactly `count` hits in the same scope, if it is run with `ignorePunctuation`. */
  query: string;
}

/** The token that a label of a CQL query marks, as a key. */
export interface TokenReference {
  /** The label, such as "a" for `a:[]`, or "target" for `@[]`. */
  token: string;
}

/** The estimated effect on one topic. The interval and p-values are null if the data cannot support them. */
export interface TopicEffect {
  /** The value that is compared with the baseline, or "" for a number or date. */
  value: string;
  /** The number of the topic. */
  topic: number;
  /** The difference in the topic's proportion. */
  effect: number;
  /** The robust standard error of `effect`. */
  standardError: null | number;
  /** The degrees of freedom of Student's t, or 0 if there is no interval for lack of data. */
  degreesOfFreedom: number;
  /** The lower bound of the 95% confidence interval. */
  low: null | number;
  /** The upper bound of the 95% confidence interval. */
  high: null | number;
  /** The two-sided p-value. */
  p: null | number;
  /** The p-value after Benjamini and Hochberg's adjustment for the number of topics. */
  adjustedP: null | number;
}

export interface TopicEffects {
  /** The value that the others are compared with. It is absent for a number or date. */
  baseline?: string;
  /** The values of a text field in the documents that were used, including the baseline. */
  values: string[];
  /** The field that the documents were clustered by, or null. */
  clusterBy: null | string;
  /** The number of documents that were used. */
  documents: number;
  /** The number of documents in scope that were not used, because they lack a value or the model has none of their words. */
  omittedDocuments: number;
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: TopicEffect[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** Selects the tokens that a model assigned to a topic. */
export interface TopicFilter {
  /** The name of the topic model. It must be at most 200 characters long. */
  model: string;
  /** The number of the topic, from 0. It must be an integer, at least 0. */
  number: number;
  /** For a model of word pieces, the piece that must have the topic. By default, any piece of the word may. */
  piece?: string;
}

export interface TopicInference {
  /** The number of words in the texts. */
  wordCount: number;
  /** The number of those words that are in the model's vocabulary. */
  knownWordCount: number;
  /** The number of topics in the model. */
  topicCount: number;
  /** The perplexity of every second token, given the topics inferred from the others. Null if there are no such tokens. */
  perplexity: null | number;
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: {
    /** The id of the document. */
    documentId: number;
    /** The document's short name for display. */
    title: string;
    /** The document's metadata, by field name. */
    metadata: Record<string, string | number>;
    /** The number of the document's words that are in the model's vocabulary. */
    tokens: number;
    /** Each topic's proportion of those tokens, by topic number. It is empty if there are none. */
    shares: number[];
  }[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

export interface TopicModelOverview {
  /** The training settings. */
  settings: TopicSettings;
  /** The number of sweeps completed. */
  sweeps: number;
  /** The log-likelihood during training. */
  curve: LikelihoodPoint[];
  /** The last result of `topicStability`. */
  stability?: TopicStability;
  /** The rows of the last result of `compareTopics`. */
  comparison?: {
    /** The number of topics. */
    topics: number;
    /** The perplexity on the held-out passages. Lower is better. Like the next two, it is a mean over the runs. */
    perplexity: number;
    /** The mean coherence of the topics. */
    coherence: number;
    /** The mean exclusivity of the topics. */
    exclusivity: number;
    /** The number of runs. It is absent, like the standard deviations, if there was only one. */
    seeds?: number;
    /** The sample standard deviation of the runs' perplexities. */
    perplexitySd?: number;
    /** The sample standard deviation of the runs' coherences. */
    coherenceSd?: number;
    /** The sample standard deviation of the runs' exclusivities. */
    exclusivitySd?: number;
  }[];
  /** The number of sweeps that the model had when each of those two was computed. Training may have continued since. */
  checkSweeps: CheckSweeps;
  /** The stop list that the model was trained with. Absent if the model did not record it. */
  stopWords?: string[];
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: TopicRow[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** A topic and its partner in another model. If either has no partner, the other side has null, "" and []. */
export interface TopicPair {
  /** The number of the topic in this model. */
  topic: null | number;
  /** Its name. */
  name: string;
  /** Its top ten words. */
  words: string[];
  /** The number of the topic in the other model. */
  otherTopic: null | number;
  /** That topic's name. */
  otherName: string;
  /** That topic's top ten words. */
  otherWords: string[];
  /** The cosine of the two topics' counts of the words that both models have. */
  similarity: null | number;
}

/** A passage in which a topic occurs. */
export interface TopicPassage {
  /** The position of the passage's first word in the document, from 0. */
  position: number;
  /** The length of the passage, in words. */
  length: number;
  /** The number of the topic's tokens in the passage. */
  tokens: number;
  /** Their proportion of the model's tokens in the passage. */
  share: number;
  /** The text, as written. For a passage of over 400 words, it is the range of 400 words with the most tokens of the topic. */
  text: string;
  /** The position of the first word of `text` in the document. */
  textFrom: number;
  /** The topic's tokens in `text`. */
  marks: {
    /** The token's start offset. */
    start: number;
    /** The token's end offset, which is exclusive. */
    end: number;
  }[];
  /** The id of the document. */
  documentId: number;
  /** The document's short name for display. */
  title: string;
  /** The document's metadata, by field name. */
  metadata: Record<string, string | number>;
}

/** A topic of a model. */
export interface TopicRow {
  /** The number of the topic, from 0. */
  topic: number;
  /** Its name, or "" if it has none. */
  name: string;
  /** The number of tokens that are assigned to it. */
  tokens: number;
  /** Their proportion of the model's tokens. */
  share: number;
  /** Its Dirichlet prior α. */
  alpha: number;
  /** The mean NPMI of the pairs among its top ten words. Null if it has too few words. */
  coherence: null | number;
  /** The mean of p(word | topic) / Σ p(word | any topic) over its top ten words. Null if it has too few words. */
  exclusivity: null | number;
  /** Its most frequent words, in descending order. */
  words: string[];
}

/** The seed words of one topic. */
export interface TopicSeed {
  /** The name of the topic. It must be at most 200 characters long. */
  name: string;
  /** The words whose tokens all stay in that topic. */
  words: string[];
}

export interface TopicSettings {
  /** The text to use, and what to count in it. By default, the words of all documents. */
  scope: Scope;
  /** How documents are split into passages: every `chunkWords` words in scope, at paragraphs, not at all, or at the edges of a kind of span. */
  chunkBy: "documents" | "paragraphs" | "words" | {
    /** A kind of span or type of division, such as "speech", "scene" or "chapter". */
    span: string;
  };
  /** The length of a passage in words, if `chunkBy` is "words". */
  chunkWords: number;
  /** Includes only words that have one of these tags in the `pos` column. */
  partsOfSpeech?: string[];
  /** The words to exclude. By default, the corpus's stop list. */
  stopWords?: string[];
  /** Whether to exclude words without a letter. The default is true unless `dropTop` is given. */
  dropNumbers?: boolean;
  /** Whether to exclude words that are nearly always capitalised. The default is true if most of the text is in documents of 30,000 words or more, unless the language capitalises all nouns or `dropTop` is given. */
  dropNames?: boolean;
  /** The number of most frequent words to exclude, after stop words, numbers and names. The default is 0. */
  dropTop?: number;
  /** Excludes words that occur in more than this proportion of the passages. The default is 0.4, or 0.2 for book-length texts, and higher for long passages. It is 1 with `dropTop` or with under 100 passages. */
  maxShare?: number;
  /** Excludes words with a lower frequency. The default is 5, or 2 for under 50,000 words. */
  minCount?: number;
  /** A dictionary whose top-level categories provide the `seeds`, if those are not given. */
  seedDictionary?: string;
  /** The seeds of the first topics. Only the stop list and `partsOfSpeech` exclude a seed word. A word of several seeds is no seed, and a seed that has no word left gets no topic. */
  seeds?: TopicSeed[];
  /** The number of topics. */
  topics: number;
  /** The number of sweeps of the sampler. The default is ten for each topic, but at least 500 and at most 1,000. */
  iterations: number;
  /** The sum of the topics' Dirichlet priors α. With `optimize`, it is only the initial value. */
  alphaSum: number;
  /** The Dirichlet prior β of a word in a topic. With `optimize`, it is only the initial value. */
  beta: number;
  /** Whether an asymmetric α and β are fitted during training. */
  optimize: boolean;
  /** The random seed. A seed produces the same model on any machine. */
  seed: number;
}

export interface TopicShares {
  /** The groups of documents, in the order of the field's values. */
  groups: {
    /** The group's name for display, such as "1840–1849". */
    label: string;
    /** The start of the group: a number, a percentage of a document, an ISO date or, for a category, its label. */
    x: string | number;
    /** The index of `x` among those of all groups, from 0. Groups of different series may share one. */
    axisIndex: number;
    /** With `seriesBy`, the label of the group's series. */
    series?: string;
    /** The number of documents with text in the group. */
    documents: number;
    /** The number of words in the group. For a topic model, only the model's tokens are counted. */
    words: number;
    /** A scope that selects the group's text. */
    scope: Scope;
    /** Each topic's proportion of the group's tokens, by topic number. It is empty for a group without tokens. */
    shares: number[];
  }[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
  /** The type of the groups' `x` values. */
  axis: "category" | "date" | "number";
  /** The number of documents that have no value for the field, and so are in no group. */
  undated: number;
  /** The number of words in scope that are in no group, because they have no value for a field or span attribute. */
  ungroupedWords: number;
  /** With `seriesBy`, the labels of the series, in the order of the values. */
  series?: string[];
}

export interface TopicsPreview {
  /** The number of documents. */
  documents: number;
  /** The number of passages. */
  passages: number;
  /** The words that the model would have. */
  kept: WordGroup;
  /** The words that would be excluded, grouped by the rule that excludes them. */
  dropped: {
    /** The number of distinct words. */
    types: number;
    /** The number of their tokens. */
    tokens: number;
    /** The 40 most frequent of them. */
    commonest: string[];
    /** The rule. "commonest" is `dropTop`, "near-universal" is `maxShare`, and "rare" is `minCount`. */
    reason: "commonest" | "names" | "near-universal" | "numbers" | "parts of speech" | "rare" | "stop words";
  }[];
  /** For each requested seed, its words. */
  seeds?: {
    /** The number of distinct words. */
    types: number;
    /** The number of their tokens. */
    tokens: number;
    /** The 40 most frequent of them. */
    commonest: string[];
    /** The name of the seed or category. */
    name: string;
  }[];
  /** The words that are no seeds because several categories have them. */
  sharedSeeds?: WordGroup;
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** How well a model's topics recur in runs with other seeds. */
export interface TopicStability {
  /** The number of runs. */
  seeds: number;
  /** One row for each topic. */
  rows: {
    /** The number of the topic. */
    topic: number;
    /** The number of runs in which its partner has a similarity of at least 0.7. */
    recurs: number;
    /** The mean cosine of its word counts with its partners'. */
    similarity: number;
  }[];
}

/** The state of a topic model after a training run. */
export interface TopicTrainingResult {
  /** The name that the model is stored under. It may differ from the requested name if that was in use. */
  model: string;
  /** False if training was paused, and `continueTopics` can resume it. */
  finished: boolean;
  /** The number of sweeps completed. */
  sweeps: number;
  /** The Dirichlet prior α of each topic. */
  alpha: number[];
  /** The Dirichlet prior β. */
  beta: number;
  /** The log-likelihood during training. */
  curve: LikelihoodPoint[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** A word that may translate the hits. */
export interface TranslationRow {
  /** The word, lemma or tag, as the scope's attribute determines. */
  word: string;
  /** The number of hits whose aligned segments have it. */
  count: number;
  /** Their proportion of all hits, from 0 to 1. */
  share: number;
  /** The Dice coefficient of the hits and the word, from 0 to 1. */
  dice: number;
}

export interface Trends {
  /** One point for each group, in the order of the field's values. With `seriesBy`, one series follows another. */
  points: {
    /** The group's name for display, such as "1840–1849". */
    label: string;
    /** The start of the group: a number, a percentage of a document, an ISO date or, for a category, its label. */
    x: string | number;
    /** The index of `x` among those of all groups, from 0. Groups of different series may share one. */
    axisIndex: number;
    /** With `seriesBy`, the label of the group's series. */
    series?: string;
    /** The number of documents with text in the group. */
    documents: number;
    /** The number of words in the group. For a topic model, only the model's tokens are counted. */
    words: number;
    /** A scope that selects the group's text. */
    scope: Scope;
    /** One value for each requested search or topic, in the request's order. */
    values: {
      /** The number of hits, or of the topic's tokens, in the group. */
      hits: number;
      /** `hits` per million of the group's `words`. */
      perMillion: number;
      /** The lower bound of the 95% confidence interval of `perMillion`. */
      low: number;
      /** The upper bound of that interval. */
      high: number;
    }[];
  }[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
  /** The type of the groups' `x` values. */
  axis: "category" | "date" | "number";
  /** The number of documents that have no value for the field, and so are in no group. */
  undated: number;
  /** The number of words in scope that are in no group, because they have no value for a field or span attribute. */
  ungroupedWords: number;
  /** With `seriesBy`, the labels of the series, in the order of the values. */
  series?: string[];
}

/** An import that was interrupted and can be resumed. */
export interface UnfinishedImport {
  /** The name of the corpus that was being imported into. */
  corpus: string;
  /** The size of the data that was stored before the interruption, in bytes. */
  storedBytes: number;
}

/** A word of the corpus that is similar to one of the query's. */
export interface VariantRow {
  /** The query's word or pattern. */
  searched: string;
  /** Whether `searched` has wildcards. */
  isPattern: boolean;
  /** The attribute in which it is searched: "word" or "lemma". */
  attribute: string;
  /** The variant. */
  word: string;
  /** Its frequency in the scope. */
  count: number;
  /** Its edit distance from `searched`. */
  distance: number;
  /** What to insert into the query, and at which offsets, to make the variant an alternative to `searched`. */
  insertions: [number, string][];
}

/** A description of stored word vectors. */
export interface VectorModel {
  /** The name that the model is stored under. It may differ from the requested name if that was in use. */
  model: string;
  /** False if the model is a checkpoint that `continueEmbeddings` can resume. */
  finished: boolean;
  /** The length of a vector. */
  dimensions: number;
  /** The training settings. Absent for imported vectors. */
  settings?: VectorSettings;
  /** The number of epochs completed, which may be fractional. */
  epochs: number;
  /** The loss during training. */
  curve: LossPoint[];
  /** Whether the model's text is the whole of the current corpus. */
  wholeCorpus: boolean;
  /** Whether the vocabulary has phrases. The count of a word excludes its occurrences in phrases. */
  hasPhrases: boolean;
  /** The words that contain a space but are not phrases, as an annotated file may have. */
  spaced: string[];
  /** A few frequent words, as example queries. */
  examples: string[];
  /** Remarks on how a file of vectors was read. */
  notes: string[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
  /** The number of documents in the training text. */
  documents: number;
  /** The number of tokens in the training text. */
  tokens: number;
  /** The number of words that have a vector. */
  words: number;
  /** The proportion of the tokens whose word has a vector, from 0 to 1. */
  coverage: number;
}

export interface VectorSettings {
  /** The text to use, and what to count in it. By default, the words of all documents. */
  scope: Scope;
  /** The training algorithm. The default is "ppmi-svd" for under a million words, and otherwise "word2vec". */
  algorithm: "glove" | "ppmi-svd" | "word2vec";
  /** The architecture of word2vec. */
  architecture: "cbow" | "skip-gram";
  /** For word2vec, the number of negative samples for each prediction. */
  negatives: number;
  /** For word2vec, the relative frequency above which words are subsampled, or 0 to keep all tokens. The default is 0.0001. */
  sample: number;
  /** The length of a vector. The default is 50 for under a million words, 100 for under 100 million, and otherwise 200. */
  dimensions: number;
  /** The maximum distance of a context word on each side. The default is 10 for GloVe, and otherwise 5. */
  window: number;
  /** The number of passes over the input or, for PPMI-SVD, of power iterations. The default is 4 for PPMI-SVD, and otherwise from 25 to 3, falling as the text grows. */
  epochs: number;
  /** The initial learning rate. The default is 0.05 for skip-gram, 0.1 for CBOW and 0.2 for GloVe. */
  rate: number;
  /** For GloVe, the co-occurrence count from which a pair has its full weight. The default is from 5 to 100, rising as the text grows. */
  xMax: number;
  /** The minimum frequency of a word that gets a vector. The default is 2 for under 50,000 words, 5 for under 100 million, and otherwise 10. */
  minCount: number;
  /** Whether pairs of words that mostly occur together, such as "new york", are joined into one entry. */
  phrases: boolean;
  /** The proportion of the scope's documents to train on, sampled with `seed`. */
  documentShare: number;
  /** The random seed. */
  seed: number;
  /** Limits the vocabulary to this many of the most frequent words. */
  maxWords?: number;
}

/** Selects the text that word vectors were trained on. */
export interface VectorsFilter {
  /** The name of the model. It must be at most 200 characters long. */
  model: string;
  /** Whether to exclude hits that start or end inside one of the model's phrases. @default false */
  joined?: boolean;
}

export interface VectorsPreview {
  /** The request's settings, with every default resolved. */
  settings: VectorSettings;
  /** The algorithm that is recommended for a text of this size. */
  suggested: "glove" | "ppmi-svd" | "word2vec";
  /** The reason for that recommendation, for display. */
  advice: string;
  /** The most frequent of the joined phrases. */
  phrases: string[];
  /** The memory that the vectors need during training, in bytes. */
  memoryBytes: number;
  /** The error message, if `trainEmbeddings` would reject these settings. */
  refusal?: string;
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
  /** The number of documents in the training text. */
  documents: number;
  /** The number of tokens in the training text. */
  tokens: number;
  /** The number of words that have a vector. */
  words: number;
  /** The proportion of the tokens whose word has a vector, from 0 to 1. */
  coverage: number;
}

/** The result of a similarity or analogy test. */
export interface VectorTestScore {
  /** The kind of test. */
  kind: "analogy" | "similarity";
  /** Spearman's ρ for similarity, or the proportion of correct analogies. Null if too few items could be used. */
  score: null | number;
  /** The number of items whose words all have vectors. Only these are scored. */
  used: number;
  /** The number of items in the test. */
  items: number;
  /** The results for each named section of the file. */
  sections: {
    /** The name of the section. */
    name: string;
    /** The section's score, or null if too few of its items could be used. */
    score: null | number;
    /** The number of its items that were scored. */
    used: number;
    /** The number of its items. */
    items: number;
  }[];
  /** The first 50 words of the test that have no vector. */
  unknown: string[];
}

/** A description of a stored WordPiece vocabulary. */
export interface VocabularyRow {
  /** The name of the vocabulary. */
  name: string;
  /** The name, `@` and a checksum. It identifies this vocabulary even if another takes its name later. */
  exactName: string;
  /** The number of pieces. */
  size: number;
  /** Whether it lowercases text. */
  lowercase: boolean;
  /** The name of the corpus that it was learnt from. Absent for a vocabulary from a file. */
  learntFrom?: string;
}

/** A rectangle around a word or a line. Its coordinates are proportions of the image, from its top left corner. */
export interface WordBox {
  /** The position in the document of the first word that it contains, in whole or in part. */
  position: number;
  /** The number of such words. */
  length: number;
  /** Its left edge, from 0 to 1. */
  left: number;
  /** Its top edge, from 0 to 1. */
  top: number;
  /** Its width, from 0 to 1. */
  width: number;
  /** Its height, from 0 to 1. */
  height: number;
}

/** A set of words that a topic model keeps or excludes. */
export interface WordGroup {
  /** The number of distinct words. */
  types: number;
  /** The number of their tokens. */
  tokens: number;
  /** The 40 most frequent of them. */
  commonest: string[];
}

export interface WordMap {
  /** One point for each word. */
  points: {
    /** The word. */
    word: string;
    /** Its frequency in the training text or, for imported vectors, in the corpus. */
    count: number;
    /** The first coordinate, in arbitrary units. */
    x: number;
    /** The second coordinate, in arbitrary units. */
    y: number;
    /** The index of the word's cluster in `clusters`. */
    cluster: number;
  }[];
  /** The clusters, largest first. */
  clusters: {
    /** The number of words in the cluster. */
    size: number;
    /** Up to six words that are nearest to its centre. */
    words: string[];
  }[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** A word with its frequency and dispersion. */
export interface WordRow {
  /** The word. */
  word: string;
  /** Its frequency in the scope. */
  count: number;
  /** Its frequency per million words. */
  perMillion: number;
  /** The number of documents that contain it. */
  range: number;
  /** Gries's deviation of proportions over the documents. 0 is an even distribution. */
  dp: number;
  /** `dp` scaled to the range from 0 to 1. Null if fewer than two documents have words. */
  dpNorm: null | number;
  /** Juilland's D, from 0 to 1, where 1 is an even distribution. Null if fewer than two documents have words. */
  juilland: null | number;
}

/** How a corpus's text and its queries are split into words. */
export interface WordRules {
  /** An ISO 639 code, such as "en". It determines elision, the case folding of I, alphabetical order and the default stop list. */
  language: string;
  /** Whether a hyphenated word such as "well-known" is one word instead of two. */
  keepHyphens: boolean;
  /** Whether a word that has only digits is treated as punctuation. */
  dropNumbers: boolean;
  /** Whether the text is already tokenised: every space-separated item that has a letter or a digit is a word. */
  splitAtSpaces: boolean;
  /** Whether a model adds sentences, lemmas, parts of speech, features and dependencies to the documents that do not bring their own tokens. The model also determines their words. */
  annotate?: boolean;
  /** With `annotate`, false omits the dependencies, which is faster. */
  parse?: boolean;
  /** With `annotate`, the name of a stored annotation model. By default it is "built-in", which is Carrel's model for `language`. A corpus's rules add "@" and the checksum of the model that was used. */
  annotator?: string;
  /** True for a corpus that Carrel 0.1.0 tagged. False removes those tags. It cannot be switched on: use `annotate`. */
  tagEnglish: boolean;
  /** The version of the built-in rules for the characters of a word and the order of files. A new corpus has version 2. A corpus from an earlier release lacks this field, which means version 1. */
  tokenizerVersion?: 1 | 2;
  /** The rules that clean each document's text, in this order, before it is split into words. The original text is kept, so a later list replaces this one, and `[]` restores the text. Files that supply their own tokens are not cleaned. */
  cleaning?: ({
    /** The text to find. */
    pattern: string;
    /** Whether `pattern` is a regular expression, in which `^` and `$` match at each line. */
    regex: boolean;
    /** Whether `pattern` distinguishes letter case. */
    matchCase: boolean;
    /** Whether a match must not start or end inside a word. */
    wholeWords: boolean;
    /** Removes each match. */
    action: "remove";
  } | {
    /** The text to find. */
    pattern: string;
    /** Whether `pattern` is a regular expression, in which `^` and `$` match at each line. */
    regex: boolean;
    /** Whether `pattern` distinguishes letter case. */
    matchCase: boolean;
    /** Whether a match must not start or end inside a word. */
    wholeWords: boolean;
    /** Replaces each match. */
    action: "replace";
    /** The new text. With `regex`, `$1` is the first group, `$$` a dollar sign and `\n` a line break. */
    replacement: string;
  } | {
    /** Removes tags such as `<b>`, and keeps the text between them. */
    action: "strip-tags";
  })[];
}

export interface WordSketch {
  /** The lemma that the sketch describes, or null if the corpus has no such lemma or form. */
  headword: null | Headword;
  /** The other lemmas and parts of speech that `word` has in the scope, the most frequent first. */
  alternatives: Headword[];
  /** The highest `total` of any relation. */
  total: number;
  /** The relations that have a collocate with `minCount`, the most frequent first. */
  relations: SketchRelation[];
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

/** A node of a word tree. */
export interface WordTreeNode {
  /** The word. */
  word: string;
  /** The number of hits whose context follows the path from the root to this word. */
  count: number;
  /** The most frequent next words. Their counts may add up to less than `count`. */
  children: WordTreeNode[];
}

/** What the elements of an XML file become. Letter case and prefixes are ignored. */
export interface XmlMapping {
  /** The element of which each is a document, such as "article". By default the file is one. */
  document?: string;
  /** The elements whose content is the text, and attributes such as "@body". By default, all that is not a field. */
  text?: string[];
  /** The elements and attributes that are fields. A document's own attributes and its `header` or `meta` always are. */
  metadata?: string[];
}

export interface XmlNodeSummary {
  /** An element's name in lower case, or an attribute's after "@". */
  name: string;
  /** The number of its occurrences. */
  count: number;
  /** The start of its first text or value. */
  example: string;
}
