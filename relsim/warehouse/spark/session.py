"""Starting Spark, and making sure that its executors can do the work."""

import os
import shutil
import socket
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from relsim.errors import RelsimError
from relsim.resources import ONE_THREAD, Resources

EXECUTOR_WAIT = 120  # Seconds.
_LOOPBACK = "127.0.0.1"
_LOGGING = Path(__file__).with_name("log4j2.properties")


def check_setup(master: str) -> None:
    """What can be known without starting Spark, which would take a minute to say it in a page of Java."""
    if not (find_spec("pyspark") and find_spec("sqlglot")):
        raise RelsimError("The Spark engine needs the extra `spark`. In relsim's folder, run: pip install '.[spark]'")
    home = os.environ.get("JAVA_HOME")
    if not shutil.which("java", path=str(Path(home, "bin")) if home else None):
        where = f"JAVA_HOME ({home})" if home else "the PATH"
        raise RelsimError(f"Spark needs Java 17 or later, and there is none in {where}. Install it, or set JAVA_HOME.")
    if master.startswith("spark://") and not any(map(_answers, master.removeprefix("spark://").split(","))):
        raise RelsimError(f"No Spark master answers at {master}. Check the host and the port, and that it runs.")


def _answers(address: str) -> bool:
    host, _, port = address.rpartition(":")
    try:
        socket.create_connection((host.strip("[]"), int(port)), timeout=5).close()
    except (OSError, ValueError, OverflowError):
        return False
    return True


@contextmanager
def started(master: str, scratch: Path, resources: Resources) -> Iterator[Any]:
    """A session. Settings in Spark's own spark-defaults.conf hold too."""
    warnings.filterwarnings("ignore", category=FutureWarning, module="pyspark")
    from pyspark.find_spark_home import _find_spark_home
    from pyspark.sql import SparkSession

    if SparkSession.getActiveSession():
        # Spark would hand that one over, whatever the master, and relsim would end it.
        raise RelsimError("This process has a Spark session already. Stop it, or run relsim in another process.")
    settings = {f"spark.executorEnv.{name}": value for name, value in ONE_THREAD.items()}
    settings |= {"spark.ui.showConsoleProgress": "false", "spark.sql.execution.arrow.maxRecordsPerBatch": "100000"}
    settings["spark.driver.defaultJavaOptions"] = f"-Dlog4j2.configurationFile={_LOGGING.as_uri()}"
    environment = {"PYSPARK_PYTHON": sys.executable}
    if master.startswith(("local", f"spark://{_LOOPBACK}:", "spark://localhost:")):
        # Nothing outside this machine takes part, so nothing listens to the outside.
        settings |= {"spark.driver.host": _LOOPBACK, "spark.driver.bindAddress": _LOOPBACK, "spark.ui.enabled": "false"}
        environment |= {"SPARK_LOCAL_IP": _LOOPBACK, "SPARK_HOME": _find_spark_home(), "SPARK_SCALA_VERSION": "2.13"}
    if master.startswith("local"):
        settings["spark.local.dir"] = str(scratch)
        environment["SPARK_WORKER_DIR"] = str(scratch)
        settings["spark.driver.memory"] = f"{max(1000, resources.budget // 3_000_000)}m"
    os.environ.update(environment | dict(os.environ))
    try:
        session = SparkSession.builder.master(master).appName("relsim").config(map=dict(settings)).getOrCreate()
    except Exception as error:  # py4j's and pyspark's errors share no base class.
        raise RelsimError(f"Spark could not start with the master {master}: {cause(error)}") from error
    try:
        yield session
    finally:
        session.stop()


def cause(error: Exception) -> str:
    """The line of a Java or Python trace that says what went wrong."""
    lines = [line.strip() for line in str(error).splitlines() if line.strip() and not line.startswith((" ", "\t"))]
    named = [line.lstrip(": ") for line in lines if "Error:" in line or "Exception:" in line]
    return (named[-1] if named else lines[0] if lines else type(error).__name__)[:400]


def check_executors(session: Any, folder: Path, check: Callable[[], object] | None = None) -> None:
    """Refuse executors that lack relsim or the work folder, or on which `check` raises."""
    from pyspark import cloudpickle

    version, pickled, shared = metadata.version("relsim"), cloudpickle.dumps(check), str(folder)

    # It is sent by value and names nothing of relsim's, so that it runs where relsim is missing.
    def probe(_: int) -> str:
        import importlib.metadata
        import os
        import pickle
        import socket
        import sys

        where = f"The executor on {socket.gethostname()}"
        try:
            importlib.import_module("relsim.parsing.workers")
            if (own := importlib.metadata.version("relsim")) != version:
                return f"{where} has relsim {own}, and the driver {version}. Install the same on all."
        except ImportError as error:
            return f"{where} lacks relsim in {sys.executable} ({error}). Install it there, or set PYSPARK_PYTHON."
        if not os.access(shared, os.W_OK):
            return f"{where} cannot write to {shared}. --work-dir must be a folder that all machines share."
        try:
            if own_check := pickle.loads(pickled):
                own_check()
        except Exception as error:
            return f"{where}: {error}"
        return ""

    context = session.sparkContext
    timer = threading.Timer(EXECUTOR_WAIT, context.cancelAllJobs)
    timer.daemon = True
    timer.start()
    try:
        tasks = 2 * context.defaultParallelism
        problems = sorted(filter(None, context.parallelize(range(tasks), tasks).map(probe).collect()))
    except Exception as error:
        if timer.finished.is_set():
            raise RelsimError(
                f"No Spark executor came within {EXECUTOR_WAIT} s. Check the cluster's workers."
            ) from error
        raise RelsimError(f"The executors cannot run Python ({cause(error)}). Check PYSPARK_PYTHON.") from error
    finally:
        timer.cancel()
    if problems:
        raise RelsimError(problems[0])
