import { buildWhatIsStale } from '../builds/build';
import { DataFolder } from '../data-folder/data-folder';
import { FolderInUseError, occupy } from '../data-folder/occupy';
import type { StackOptions } from '../options';
import { Teardown } from '../teardown';
import { openDatabase, recordedEngine, RUNNING_URL } from './open-database';

export type TaskOptions = Pick<
  StackOptions,
  'dataDir' | 'database' | 'build' | 'env' | 'report' | 'signal'
>;

export interface TaskDatabase {
  url: string;
  /** It was started for this task, so no service is running on it. */
  isAlone: boolean;
}

/** Uses the database of the stack that runs in the folder, or else opens it for the occasion. */
export async function withDatabase<Result>(
  options: TaskOptions,
  work: (database: TaskDatabase) => Promise<Result>,
): Promise<Result> {
  const { database: choice = {}, report = () => undefined, signal } = options;
  const folder = new DataFolder(options.dataDir);
  const teardown = new Teardown();

  const findDatabase = async (): Promise<TaskDatabase> => {
    try {
      const lock = await occupy(folder, signal);
      teardown.add(() => lock.release());
    } catch (error) {
      const url = error instanceof FolderInUseError && (choice.url ?? folder.read(RUNNING_URL));
      if (url) return { url, isAlone: false };
      throw error;
    }
    const witness = { report, giveUp: ({ message }: Error) => report(message) };
    const { url, server } = await openDatabase(folder, choice, witness);
    teardown.add(() => server?.stop());
    return { url, isAlone: server !== undefined };
  };

  try {
    if (options.build) await buildWhatIsStale({ report, signal });
    return await work(await findDatabase());
  } finally {
    await teardown.run();
  }
}

/** For a task that a new, empty database would only mislead. */
export async function withExistingDatabase<Result>(
  options: TaskOptions,
  work: (database: TaskDatabase) => Promise<Result>,
): Promise<Result> {
  const folder = new DataFolder(options.dataDir);
  if (!options.database?.url && !recordedEngine(folder)) {
    throw new Error(`${folder.root} holds no database: set DATA_DIR or DATABASE_URL.`);
  }
  return withDatabase(options, work);
}
