export { extractSearch, type SearchRequest } from "./search";
export { SearchBox } from "./SearchBox";
