export { NoHits } from "./notices";
export { Result } from "./Result";
export { ResultActions } from "./ResultActions";
