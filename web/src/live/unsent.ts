import { keep, type Pending, recall } from "../kit";

/** A move that the server has not answered, kept so that a reload can send it again under the same id. */
interface Unsent {
  id: string;
  round: number;
  request: Pending;
}

export const unsentAt = (code: string): Unsent[] => recall<Unsent[]>(`unsent.${code}`, []);

export function keepUnsent(code: string, move: Unsent): void {
  keep(`unsent.${code}`, [...unsentAt(code).filter(({ id }) => id !== move.id), move]);
}

export function forgetUnsent(code: string, id: string): void {
  const others = unsentAt(code).filter((move) => move.id !== id);
  keep(`unsent.${code}`, others.length > 0 ? others : null);
}
