// The Universal Dependencies treebanks of the shipped models. docs/guides/annotator.md says how to obtain them.

interface TreebankSource {
  /** The subdirectory that has its splits. */
  directory: string;
  name: string;
  /** The commit of its repository in the UniversalDependencies organisation on GitHub. */
  commit: string;
  licence: string;
  credit: string;
  epochCount: number;
}

export const TREEBANKS: Record<string, TreebankSource> = {
  de: {
    directory: "de-gsd",
    name: "UD German-GSD",
    commit: "f223fbc336bc",
    licence: "CC BY-SA 4.0",
    credit: "Slav Petrov, Wolfgang Seeker, Ryan McDonald, Joakim Nivre, Daniel Zeman, Adriane Boyd and Verena Blaschke",
    epochCount: 13,
  },
  en: {
    directory: "en-ewt",
    name: "UD English-EWT",
    commit: "491be069d36e",
    licence: "CC BY-SA 4.0",
    credit:
      "Natalia Silveira, Timothy Dozat, Christopher Manning, Sebastian Schuster, Ethan Chi, John Bauer, " +
      "Miriam Connor, Marie-Catherine de Marneffe, Nathan Schneider, Sam Bowman, Hanzhi Zhu and Daniel Galbraith; " +
      "annotations © Stanford University",
    epochCount: 18,
  },
  es: {
    directory: "es-ancora",
    name: "UD Spanish-AnCora",
    commit: "3ea1f7472209",
    licence: "CC BY 4.0",
    credit:
      "Héctor Martínez Alonso and Daniel Zeman; the AnCora project, University of Barcelona " +
      "(Taulé, Martí and Recasens 2008, “AnCora: Multilevel Annotated Corpora for Catalan and Spanish”, LREC)",
    epochCount: 11,
  },
  fr: {
    directory: "fr-gsd",
    name: "UD French-GSD",
    commit: "7110d4660ba0",
    licence: "CC BY-SA 4.0",
    credit:
      "Marie-Catherine de Marneffe, Bruno Guillaume, Ryan McDonald, Alane Suhr, Joakim Nivre, Matias Grioni, " +
      "Carly Dickerson and Guy Perrier",
    epochCount: 12,
  },
  nl: {
    directory: "nl-alpino",
    name: "UD Dutch-Alpino",
    commit: "cc9c460ad312",
    licence: "CC BY-SA 4.0",
    credit: "Daniel Zeman, Zdeněk Žabokrtský, Gosse Bouma and Gertjan van Noord; University of Groningen",
    epochCount: 18,
  },
  pt: {
    directory: "pt-bosque",
    name: "UD Portuguese-Bosque",
    commit: "036da549f7d7",
    licence: "CC BY-SA 4.0",
    credit:
      "Alexandre Rademaker, Cláudia Freitas, Elvis de Souza, Aline Silveira, Tatiana Cavalcanti, Wograine Evelyn, " +
      "Luisa Rocha, Isabela Soares-Bastos, Eckhard Bick, Fabricio Chalub, Guilherme Paulino-Passos, Livy Real, " +
      "Valeria de Paiva, Daniel Zeman, Martin Popel, David Mareček, Natalia Silveira and André Martins",
    epochCount: 20,
  },
  ru: {
    directory: "ru-taiga",
    name: "UD Russian-Taiga",
    commit: "445ea57e47a3",
    licence: "CC BY-SA 4.0",
    credit: "Olga Lyashevskaya, Olga Rudina, Natalia Vlasova and Anna Zhuravleva",
    epochCount: 8,
  },
};
