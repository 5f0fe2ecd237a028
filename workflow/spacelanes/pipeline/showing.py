"""One case's source or PTX, for `spacelanes show`."""

from spacelanes.drivers.interface import DriverError
from spacelanes.errors import UsageError
from spacelanes.execute.bench import Bench
from spacelanes.execute.session import START_SECONDS, Session
from spacelanes.matrix.bandwidth.plan import Plan
from spacelanes.matrix.bandwidth.source import trial as bandwidth_trial
from spacelanes.matrix.case import Case
from spacelanes.matrix.traits import Traits
from spacelanes.matrix.trial import Trial, make_trial, module_source
from spacelanes.pipeline.catalogue import known_families
from spacelanes.pipeline.config import Config
from spacelanes.pipeline.survey import NO_DEVICE, Site, require_routes, route, survey

_ARCH_WITHOUT_GPU = "sm_90"


def _trial(name: str, config: Config, traits: Traits) -> Trial:
    case = Case.parse(name)
    if family := known_families(config).get(case.family):
        if not (reason := family.unsupported(case, traits)):
            return make_trial(family, case, traits, config["seed"])
    else:
        plan = Plan(case, "tuned", traits, on_cpu=False, seed=config["seed"])
        if not (reason := plan.unsupported):
            return bandwidth_trial(plan)
    raise UsageError(f"{name} is unsupported on route '{config['routes'][0]}': {reason}")


def source_of(name: str, config: Config) -> str:
    """Needs no device: limits are the least that OpenCL allows."""
    is_cuda = route(config, config["routes"][0]).frontend == "nvrtc"
    traits = Traits(dialect="cuda" if is_cuda else "opencl")
    return module_source([_trial(name, config, traits)], traits.dialect)


def ptx_of(name: str, config: Config) -> str:
    (route_name,) = config["routes"]
    if route(config, route_name).frontend == "platform":
        raise UsageError(f"route '{route_name}' has no PTX of its own: try --route nvcl-raw")
    lane = _site(config).lane(config, route_name, config["flags"][0])
    trial = _trial(name, config, lane.traits)
    source = module_source([trial], lane.traits.dialect)
    with Session(lane, context=False) as session:
        try:
            return session.call(Bench.translate, source, trial.options, timeout=START_SECONDS)
        except DriverError as error:
            raise UsageError(f"{name}: {error.status} ({error.code})\n{error.log}") from None


def _site(config: Config) -> Site:
    """The first device that runs the route; with none, the assembler."""
    try:
        found = survey(config)
    except UsageError as error:
        if not str(error).startswith(NO_DEVICE):
            raise
        found = None
    if not (found and any(site.tools for site in found.sites)):
        found = survey(config | {"arch": config["arch"] or _ARCH_WITHOUT_GPU})
    require_routes(found, config)
    return next(site for site in found.sites if site.tools)
