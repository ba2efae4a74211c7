import { create } from "zustand";
import { persist } from "zustand/middleware";

export type Theme = "system" | "light" | "dark";

export const useTheme = create(persist<{ theme: Theme }>(() => ({ theme: "system" }), { name: "carrel-theme" }));

export function syncDocumentTheme() {
  const darkSchemeQuery = matchMedia("(prefers-color-scheme: dark)");
  const applyTheme = () => {
    const { theme } = useTheme.getState();
    document.documentElement.dataset.theme = theme === "system" ? (darkSchemeQuery.matches ? "dark" : "light") : theme;
  };
  darkSchemeQuery.addEventListener("change", applyTheme);
  useTheme.subscribe(applyTheme);
  applyTheme();
}
