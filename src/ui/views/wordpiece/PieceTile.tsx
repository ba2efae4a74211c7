import { LinesLink, type LinesRequest } from "../../components/links";
import styles from "./Pieces.module.css";

interface PieceTileProps {
  piece: string;
  lines?: LinesRequest;
  isUnknown?: boolean;
  title?: string;
}

/** One WordPiece token. With `lines`, it links to the concordance of the words that contain it. */
export function PieceTile({ piece, lines, isUnknown, title }: PieceTileProps) {
  const [, prefix, rest] = /^(##(?=.))?(.*)$/s.exec(piece)!;
  const tileProps = { className: styles.piece, "data-unknown": isUnknown || undefined, title };
  const content = (
    <>
      {prefix && <span className={styles.prefix}>{prefix}</span>}
      {rest}
    </>
  );
  return lines ? (
    <LinesLink {...tileProps} request={lines}>
      {content}
    </LinesLink>
  ) : (
    <span {...tileProps}>{content}</span>
  );
}
