import { t } from "@lingui/core/macro";
import { Plus, Undo2 } from "lucide-react";
import { Button, DialogButton } from "../../../components/controls";
import { EmptyState } from "../../../components/messages";
import { Result, ResultActions } from "../../../components/results";
import { TabActions } from "../../../components/Tabs";
import { useCall } from "../../../hooks/useCall";
import { notifyOnError } from "../../../stores/notices";
import { useDictionaryView } from "../useDictionaryView";
import { CategoryDialog } from "./CategoryDialog";
import { CategoryTree } from "./CategoryTree";
import styles from "./Editor.module.css";
import { EntryPanel } from "./EntryPanel";
import { useEditor } from "./useEditor";

export function EntriesTab({ dictionary }: { dictionary: string }) {
  const { corpus, request, inScope } = useDictionaryView();
  const editor = useEditor(corpus.name, dictionary);
  const counts = useCall("countDictionary", { ...inScope, dictionary });
  const categories = counts.data?.categories ?? [];
  const category = categories.find(({ path }) => path.join("/") === request.path?.join("/")) ?? categories.at(0);
  const newButton = (
    <DialogButton
      kind={category ? "plain" : "primary"}
      renderDialog={(close) => <CategoryDialog editor={editor} categories={categories} onClose={close} />}
    >
      <Plus /> {t`New category`}
    </DialogButton>
  );
  return (
    <>
      <TabActions>
        <ResultActions method={counts.data?.method}>
          <Button kind="quiet" disabled={!editor.canUndo} onClick={() => notifyOnError(editor.undo())}>
            <Undo2 /> {t`Undo`}
          </Button>
        </ResultActions>
      </TabActions>
      <Result state={counts}>
        {(data) =>
          category ? (
            <div className={styles.editor}>
              <div className={styles.tree}>
                {newButton}
                <CategoryTree counts={data} selected={category} />
              </div>
              <EntryPanel key={category.path.join("/")} editor={editor} counts={data} category={category} />
            </div>
          ) : (
            <EmptyState title={t`No categories yet`} actions={newButton}>
              {t`A category is a theme, such as war or family, with the words and phrases that stand for it.`}
            </EmptyState>
          )
        }
      </Result>
    </>
  );
}
