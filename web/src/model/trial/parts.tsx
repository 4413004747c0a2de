import { hasCode } from "../../api/http";
import { Failure, Notice } from "../../ui/states";
import type { Editor } from "../editors/editor";

export interface TrialProps {
  /** The definition that is edited. */
  id: string;
  /** The file on screen. */
  text: string;
  editor?: Editor;
  /** A trial that is not shown keeps its inputs, but asks nothing and marks nothing. */
  shown: boolean;
}

/** The problems of the file on screen are listed below the editor already, in its own words. */
export const TrialFailure = ({ error, file }: { error: Error; file?: string }) =>
  hasCode(error, "model-invalid") &&
  error.problems.every((problem) => !problem.file || problem.file === file) &&
  error.problems.length > 0 ? (
    <Notice tone="warn">This cannot run yet. Mend the problems that are listed below the editor.</Notice>
  ) : (
    <Failure error={error} />
  );
