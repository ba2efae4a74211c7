import { create } from "zustand";
import { persist } from "zustand/middleware";

/** Whether the collapsed hints of toolbars and tables are visible. */
export const useExplaining = create(persist(() => ({ explaining: false }), { name: "carrel-explaining" }));
