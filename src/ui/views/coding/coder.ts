// The name under which this browser codes. It is not stored with a corpus, or it would travel in a project file.
import { t } from "@lingui/core/macro";
import { create } from "zustand";
import { persist } from "zustand/middleware";

export const useCoder = create(persist(() => ({ coder: "" }), { name: "carrel.coder" }));

addEventListener("storage", () => void useCoder.persist.rehydrate());

export const getCoder = () => useCoder.getState().coder;

export const formatCoder = (coder: string) => coder || t`Unnamed coder`;
