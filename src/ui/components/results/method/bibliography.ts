// The works that a method paragraph can cite. docs/sources.md says what each one is the source of.
/* oxlint-disable carrel/no-untranslated-text */

export interface Reference {
  /** Each as "Surname, Initials". */
  authors: string[];
  year: number;
  /** The title, and where it was published. */
  source: string;
}

const define = (authors: string, year: number, source: string): Reference => ({
  authors: authors.split("; "),
  year,
  source,
});

export const BIBLIOGRAPHY = {
  dp: define(
    "Gries, S. T.",
    2008,
    "Dispersions and adjusted frequencies in corpora. International Journal of Corpus Linguistics, 13(4), 403–437",
  ),
  dpNorm: define(
    "Lijffijt, J.; Gries, S. T.",
    2012,
    "Correction to Stefan Th. Gries’ “Dispersions and adjusted frequencies in corpora”. International Journal of Corpus Linguistics, 17(1), 147–149",
  ),
  betweenness: define(
    "Freeman, L. C.",
    1977,
    "A set of measures of centrality based on betweenness. Sociometry, 40(1), 35–41",
  ),
  louvain: define(
    "Blondel, V. D.; Guillaume, J.-L.; Lambiotte, R.; Lefebvre, E.",
    2008,
    "Fast unfolding of communities in large networks. Journal of Statistical Mechanics: Theory and Experiment, 2008(10), P10008",
  ),
  juilland: define("Juilland, A.; Chang-Rodríguez, E.", 1964, "Frequency Dictionary of Spanish Words. Mouton"),
  kruskalWallis: define(
    "Kruskal, W. H.; Wallis, W. A.",
    1952,
    "Use of ranks in one-criterion variance analysis. Journal of the American Statistical Association, 47(260), 583–621",
  ),
  holm: define(
    "Holm, S.",
    1979,
    "A simple sequentially rejective multiple test procedure. Scandinavian Journal of Statistics, 6(2), 65–70",
  ),
  logDice: define("Rychlý, P.", 2008, "A lexicographer-friendly association score. Proceedings of RASLAN 2008, 6–9"),
  gappedBlast: define(
    "Altschul, S. F.; Madden, T. L.; Schäffer, A. A.; Zhang, J.; Zhang, Z.; Miller, W.; Lipman, D. J.",
    1997,
    "Gapped BLAST and PSI-BLAST: a new generation of protein database search programs. Nucleic Acids Research, 25(17), 3389–3402",
  ),
  textReuse: define(
    "Smith, D. A.; Cordell, R.; Dillon, E. M.",
    2013,
    "Infectious texts: modeling text reuse in nineteenth-century newspapers. IEEE International Conference on Big Data, 86–94",
  ),
  wordSketch: define(
    "Kilgarriff, A.; Rychlý, P.; Smrž, P.; Tugwell, D.",
    2004,
    "The Sketch Engine. Proceedings of the 11th EURALEX International Congress, 105–116",
  ),
  thesaurus: define(
    "Lin, D.",
    1998,
    "Automatic retrieval and clustering of similar words. Proceedings of COLING-ACL 1998, 768–774",
  ),
  mi: define(
    "Church, K. W.; Hanks, P.",
    1990,
    "Word association norms, mutual information, and lexicography. Computational Linguistics, 16(1), 22–29",
  ),
  associationMeasures: define(
    "Evert, S.",
    2005,
    "The Statistics of Word Cooccurrences: Word Pairs and Collocations. Doctoral thesis, University of Stuttgart",
  ),
  logLikelihood: define(
    "Dunning, T.",
    1993,
    "Accurate methods for the statistics of surprise and coincidence. Computational Linguistics, 19(1), 61–74",
  ),
  twoTermLogLikelihood: define(
    "Rayson, P.; Garside, R.",
    2000,
    "Comparing corpora using frequency profiling. Proceedings of the Workshop on Comparing Corpora, 1–6",
  ),
  deltaP: define(
    "Gries, S. T.",
    2013,
    "50-something years of work on collocations: What is or should be next … International Journal of Corpus Linguistics, 18(1), 137–166",
  ),
  logRatio: define(
    "Hardie, A.",
    2014,
    "Log Ratio: An informal introduction. ESRC Centre for Corpus Approaches to Social Science",
  ),
  simpleMaths: define(
    "Kilgarriff, A.",
    2009,
    "Simple maths for keywords. Proceedings of the Corpus Linguistics Conference CL2009",
  ),
  percentDiff: define(
    "Gabrielatos, C.; Marchi, A.",
    2012,
    "Keyness: Appropriate metrics and practical issues. Corpus-assisted Discourse Studies International Conference, Bologna",
  ),
  textDispersion: define(
    "Egbert, J.; Biber, D.",
    2019,
    "Incorporating text dispersion into keyword analyses. Corpora, 14(1), 77–104",
  ),
  welchT: define(
    "Welch, B. L.",
    1947,
    "The generalization of “Student’s” problem when several different population variances are involved. Biometrika, 34(1–2), 28–35",
  ),
  wilson: define(
    "Wilson, E. B.",
    1927,
    "Probable inference, the law of succession, and statistical inference. Journal of the American Statistical Association, 22(158), 209–212",
  ),
  effectiveSize: define("Kish, L.", 1965, "Survey Sampling. Wiley"),
  loess: define(
    "Cleveland, W. S.",
    1979,
    "Robust locally weighted regression and smoothing scatterplots. Journal of the American Statistical Association, 74(368), 829–836",
  ),
  lda: define(
    "Blei, D. M.; Ng, A. Y.; Jordan, M. I.",
    2003,
    "Latent Dirichlet allocation. Journal of Machine Learning Research, 3, 993–1022",
  ),
  gibbsSampling: define(
    "Griffiths, T. L.; Steyvers, M.",
    2004,
    "Finding scientific topics. Proceedings of the National Academy of Sciences, 101(suppl. 1), 5228–5235",
  ),
  relevance: define(
    "Sievert, C.; Shirley, K.",
    2014,
    "LDAvis: A method for visualizing and interpreting topics. Proceedings of the Workshop on Interactive Language Learning, Visualization, and Interfaces, 63–70",
  ),
  coherence: define(
    "Lau, J. H.; Newman, D.; Baldwin, T.",
    2014,
    "Machine reading tea leaves: Automatically evaluating topic coherence and topic model quality. Proceedings of EACL 2014, 530–539",
  ),
  perplexity: define(
    "Wallach, H. M.; Murray, I.; Salakhutdinov, R.; Mimno, D.",
    2009,
    "Evaluation methods for topic models. Proceedings of ICML 2009, 1105–1112",
  ),
  word2vec: define(
    "Mikolov, T.; Sutskever, I.; Chen, K.; Corrado, G.; Dean, J.",
    2013,
    "Distributed representations of words and phrases and their compositionality. Advances in Neural Information Processing Systems, 26, 3111–3119",
  ),
  glove: define(
    "Pennington, J.; Socher, R.; Manning, C. D.",
    2014,
    "GloVe: Global vectors for word representation. Proceedings of EMNLP 2014, 1532–1543",
  ),
  "ppmi-svd": define(
    "Levy, O.; Goldberg, Y.; Dagan, I.",
    2015,
    "Improving distributional similarity with lessons learned from word embeddings. Transactions of the Association for Computational Linguistics, 3, 211–225",
  ),
  wordAxis: define(
    "Kozlowski, A. C.; Taddy, M.; Evans, J. A.",
    2019,
    "The geometry of culture: Analyzing the meanings of class through word embeddings. American Sociological Review, 84(5), 905–949",
  ),
  alignment: define(
    "Hamilton, W. L.; Leskovec, J.; Jurafsky, D.",
    2016,
    "Diachronic word embeddings reveal statistical laws of semantic change. Proceedings of ACL 2016, 1489–1501",
  ),
  burrowsDelta: define(
    "Burrows, J.",
    2002,
    "‘Delta’: A measure of stylistic difference and a guide to likely authorship. Literary and Linguistic Computing, 17(3), 267–287",
  ),
  cosineDelta: define(
    "Smith, P. W. H.; Aldridge, W.",
    2011,
    "Improving authorship attribution: Optimizing Burrows’ Delta method. Journal of Quantitative Linguistics, 18(1), 63–88",
  ),
  deltaAnalysis: define(
    "Evert, S.; Proisl, T.; Jannidis, F.; Reger, I.; Pielström, S.; Schöch, C.; Vitt, T.",
    2017,
    "Understanding and explaining Delta measures for authorship attribution. Digital Scholarship in the Humanities, 32(suppl. 2), ii4–ii16",
  ),
  stylo: define(
    "Eder, M.; Rybicki, J.; Kestemont, M.",
    2016,
    "Stylometry with R: A package for computational text analysis. The R Journal, 8(1), 107–121",
  ),
  ward: define(
    "Ward, J. H.",
    1963,
    "Hierarchical grouping to optimize an objective function. Journal of the American Statistical Association, 58(301), 236–244",
  ),
  styleNetworks: define(
    "Eder, M.",
    2017,
    "Visualization in stylometry: Cluster analysis using networks. Digital Scholarship in the Humanities, 32(1), 50–64",
  ),
  stylePca: define(
    "Binongo, J. N. G.; Smith, M. W. A.",
    1999,
    "The application of principal component analysis to stylometry. Literary and Linguistic Computing, 14(4), 445–466",
  ),
  correspondence: define("Greenacre, M.", 2017, "Correspondence Analysis in Practice (3rd ed.). Chapman & Hall/CRC"),
  imposters: define(
    "Koppel, M.; Winter, Y.",
    2014,
    "Determining if two documents are written by the same author. Journal of the Association for Information Science and Technology, 65(1), 178–187",
  ),
  rolling: define("Eder, M.", 2016, "Rolling stylometry. Digital Scholarship in the Humanities, 31(3), 457–469"),
  zeta: define(
    "Craig, H.; Kinney, A. F.",
    2009,
    "Shakespeare, Computers, and the Mystery of Authorship. Cambridge University Press",
  ),
  cohenKappa: define(
    "Cohen, J.",
    1960,
    "A coefficient of agreement for nominal scales. Educational and Psychological Measurement, 20(1), 37–46",
  ),
  krippendorffAlpha: define(
    "Krippendorff, K.",
    2004,
    "Content Analysis: An Introduction to Its Methodology (2nd ed.). Sage",
  ),
  bm25: define(
    "Robertson, S.; Zaragoza, H.",
    2009,
    "The probabilistic relevance framework: BM25 and beyond. Foundations and Trends in Information Retrieval, 3(4), 333–389",
  ),
  umap: define(
    "McInnes, L.; Healy, J.; Melville, J.",
    2018,
    "UMAP: Uniform manifold approximation and projection for dimension reduction. arXiv:1802.03426",
  ),
  wordPiece: define(
    "Song, X.; Salcianu, A.; Song, Y.; Dopson, D.; Zhou, D.",
    2021,
    "Fast WordPiece tokenization. Proceedings of EMNLP 2021, 2089–2103",
  ),
};

export type ReferenceId = keyof typeof BIBLIOGRAPHY;

/** Formats an author-date citation without its parentheses, such as "Church & Hanks 1990". */
export function formatInlineCitation({ authors, year }: Reference) {
  const surnames = authors.map((author) => author.split(",")[0]);
  return `${surnames.length > 2 ? `${surnames[0]} et al.` : surnames.join(" & ")} ${year}`;
}

/** Formats an entry of a list of references, in APA style. */
export function formatReference({ authors, year, source }: Reference) {
  const names = authors.length > 1 ? `${authors.slice(0, -1).join(", ")}, & ${authors.at(-1)}` : authors[0];
  return `${names} (${year}). ${source}.`;
}
