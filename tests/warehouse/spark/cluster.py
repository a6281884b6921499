"""A standalone Spark master and two workers, bound to loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

LOOPBACK = "127.0.0.1"


def free_port():
    with socket.create_server((LOOPBACK, 0)) as server:
        return server.getsockname()[1]


@contextmanager
def cluster(folder):
    """Gives the master's URL, and a function that lists the executors' processes."""
    import pyspark

    home, port = Path(pyspark.__file__).parent, free_port()
    environment = os.environ | {
        **{"SPARK_HOME": str(home), "SPARK_LOCAL_IP": LOOPBACK, "SPARK_LOCAL_DIRS": str(folder)},
        **{"SPARK_DAEMON_MEMORY": "256m", "SPARK_MASTER_OPTS": "-Dspark.master.rest.enabled=false"},
        "PYSPARK_PYTHON": sys.executable,
    }
    url, daemons = f"spark://{LOOPBACK}:{port}", []

    def start(name, *arguments):
        command = [home / "bin" / "spark-class", f"org.apache.spark.deploy.{name.lower()}.{name}", "--host", LOOPBACK]
        with (folder / f"{name}{len(daemons)}.log").open("w") as log:
            command += ["--webui-port", str(free_port()), *arguments]
            daemons.append(psutil.Popen(command, env=environment, stdout=log, stderr=subprocess.STDOUT))
        stack.callback(stop, daemons[-1])

    with ExitStack() as stack:
        start("Master", "--port", str(port))
        for worker in "ab":
            start("Worker", "--cores", "1", "--memory", "2g", "--work-dir", folder / worker, url)
        deadline = time.monotonic() + 90
        while (folder / "Master0.log").read_text().count("Registering worker") < 2:
            assert time.monotonic() < deadline, f"the cluster did not start; see {folder}"
            time.sleep(0.2)
        # Spark's start script may leave a dead shell among a worker's children.
        yield url, lambda: [child for worker in daemons[1:] for child in worker.children() if child.name() == "java"]


def stop(daemon):
    for process in [*daemon.children(recursive=True), daemon]:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    daemon.wait()
