import {
  QueryClient,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { hasStatus, Refusal, request } from "./request.ts";
import type { Answer, Input, Operation } from "./routes.ts";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 1 && !(error instanceof Refusal && error.status < 500),
    },
    mutations: { networkMode: "always" },
  },
});

type Options<Data> = Pick<UseQueryOptions<Data>, "enabled" | "refetchInterval" | "placeholderData" | "staleTime">;

export function useAnswer<O extends Operation>(
  operation: O,
  input: Input<O> = {},
  options: Options<Answer<O>> = {},
): UseQueryResult<Answer<O>> {
  return useQuery({ ...options, queryKey: [operation, input], queryFn: () => request(operation, input) });
}

/** Null for a 404. */
export function useAnswerIfAny<O extends Operation>(
  operation: O,
  options: Options<Answer<O> | null> = {},
): UseQueryResult<Answer<O> | null> {
  return useQuery({
    ...options,
    queryKey: [operation],
    queryFn: () => request(operation).catch((error) => (hasStatus(error, 404) ? null : Promise.reject(error))),
  });
}

/** Null until the company has saved one. */
export function useProfile(): UseQueryResult<Answer<"GET /profile"> | null> {
  return useAnswerIfAny("GET /profile");
}

/** Whatever is on show is read again after a change, even after a refused one, which may mean that it was stale. */
export function useChange<Given = void>(
  change: (given: Given) => Promise<unknown>,
): UseMutationResult<unknown, Error, Given> {
  return useMutation({ mutationFn: change, onSettled: () => void queryClient.invalidateQueries() });
}
