// Compares two models by pairing each topic with its most similar topic in the other.
import { t } from "@lingui/core/macro";
import { SAME_TOPIC_SIMILARITY } from "../../../../features/topics/api-defaults";
import type { TopicModelOverview } from "../../../../features/topics/api-analysis";
import type { TopicPair } from "../../../../features/topics/api-evaluation";
import { formatNumber } from "../../../utils/format";
import { Button } from "../../../components/controls";
import { LinesLink, ViewLink } from "../../../components/links";
import { EmptyState } from "../../../components/messages";
import { useOtherModel } from "../../../components/models";
import { Result, ResultActions } from "../../../components/results";
import { ResultBar } from "../../../components/results/ResultTable";
import { DataTable, createNumberColumn, type TableColumn } from "../../../components/table";
import { Text } from "../../../components/Text";
import { Toolbar } from "../../../components/View";
import { WordRow } from "../../../components/WordRow";
import { navigate } from "../../../stores/route";
import { useCall } from "../../../hooks/useCall";
import { createRowSource } from "../../../hooks/usePages";
import { getTopicModelRef, getTopicLines } from "../model-requests";
import { TopicNumber } from "../components";

interface PairSide {
  topic: number | null;
  name: string;
  words: string[];
}

type SideGetter = (pair: TopicPair) => PairSide;

const getFirstSide: SideGetter = (pair) => pair;
const getSecondSide: SideGetter = ({ otherTopic, otherName, otherWords }) => ({
  topic: otherTopic,
  name: otherName,
  words: otherWords,
});

function TopicCell({
  topics,
  side: { topic, name, words },
  partner,
}: {
  topics: TopicModelOverview;
  side: PairSide;
  partner: PairSide;
}) {
  if (topic === null) return <span className="muted">{t`No match`}</span>;
  const renderWord = (word: string) => (
    <LinesLink
      request={getTopicLines(topics, topic, word)}
      style={{ fontWeight: partner.words.includes(word) ? undefined : 650 }}
    >
      <Text>{word}</Text>
    </LinesLink>
  );
  return (
    <span className="row" style={{ flexWrap: "nowrap" }}>
      <ViewLink
        quiet
        view="topic"
        request={{ ...getTopicModelRef(topics), topic }}
        aria-label={t`Topic ${topic} of ${{ model: getTopicModelRef(topics).model }}`}
      >
        <TopicNumber topic={topic} /> <bdi>{name}</bdi>
      </ViewLink>
      <WordRow words={words} renderWord={renderWord} />
    </span>
  );
}

function PairTable({ topics, otherTopics }: { topics: TopicModelOverview; otherTopics: TopicModelOverview }) {
  const { corpus: otherCorpus, model: other } = getTopicModelRef(otherTopics);
  const pairs = useCall("pairTopics", { ...getTopicModelRef(topics), other, otherCorpus });
  const createColumn = (
    id: string,
    model: TopicModelOverview,
    getSide: SideGetter,
    getPartner: SideGetter,
  ): TableColumn<TopicPair> => ({
    id,
    header: <bdi>{getTopicModelRef(model).model}</bdi>,
    width: 16,
    grow: 1,
    cell: (pair) => <TopicCell topics={model} side={getSide(pair)} partner={getPartner(pair)} />,
  });
  const columns = [
    createColumn("topic", topics, getFirstSide, getSecondSide),
    createNumberColumn<TopicPair>("similarity", t`Similarity`, ({ similarity }) => similarity, {
      digits: 2,
      align: "center",
      hint: t`The cosine similarity of their frequencies of the words that both models have. From ${{ threshold: formatNumber(SAME_TOPIC_SIMILARITY, 1) }}, they count as the same topic.`,
    }),
    createColumn("other", otherTopics, getSecondSide, getFirstSide),
  ];
  return (
    <Result state={pairs}>
      {({ rows, method }) => (
        <>
          <ResultBar
            size={t`Topics that recur in the other model: ${{ count: formatNumber(rows.filter(({ similarity }) => (similarity ?? 0) >= SAME_TOPIC_SIMILARITY).length) }} of ${{ total: formatNumber(topics.total) }}.`}
            description={t`A bold word is not among the matching topic’s top ten. A number opens its topic.`}
          >
            <ResultActions method={method} />
          </ResultBar>
          <DataTable label={t`Pairs of topics`} rows={createRowSource(rows)} columns={columns} rowHeight={34} />
        </>
      )}
    </Result>
  );
}

export function TopicPairsTab({ topics }: { topics: TopicModelOverview }) {
  const hint = t`Each topic is paired with one of that model’s, the most similar first.`;
  const { models, otherCorpus, other, picker } = useOtherModel("topics", getTopicModelRef(topics).model, hint);
  const otherTopics = useCall("topics", other ? { corpus: otherCorpus, model: other } : undefined);
  const trainButton = (
    <Button onClick={() => navigate("new-topics", { corpus: otherCorpus })}>{t`Train another`}</Button>
  );
  return (
    <>
      <Toolbar>{picker}</Toolbar>
      <Result state={models}>
        {() =>
          !other && (
            <EmptyState title={t`This needs a second model`} actions={trainButton}>
              {t`Train one with another seed, stop list, scope or number of topics, to see which topics stay.`}
            </EmptyState>
          )
        }
      </Result>
      <Result state={otherTopics}>
        {(data) => <PairTable key={JSON.stringify(getTopicModelRef(data))} topics={topics} otherTopics={data} />}
      </Result>
    </>
  );
}
