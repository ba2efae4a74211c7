export { ProportionBar, createNumberColumn, type TableColumn, type TableSort } from "./columns";
export { DataTable } from "./DataTable";
