"""What a program's greeting declares, in the form that the decorators leave."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from conformance.cases.catalogue import Catalogue
from conformance.frameworks.binding import Binding
from conformance.model.errors import UsageError
from conformance.privacy.masking import excerpt
from conformance.runner.agents import Loop
from conformance.runner.program.lines import without_nulls
from conformance.runner.program.program import Program
from conformance.runner.program.reactions import STOPS
from conformance.runner.program.runner import ProgramRunner
from conformance.runner.program.session import Guest
from conformance.runner.selection import Selection
from conformance.runner.trial import Declaration, Plan, modes_of, names_in
from conformance.server.strict.provider import Finish


@dataclass(frozen=True)
class _Declared:
    program: Program
    fields: Mapping[str, Any]

    @property
    def protocol(self) -> str:
        return cast(str, self.fields["protocol"])

    def runner(self, *, may_cancel: bool) -> ProgramRunner:
        fields = self.fields
        promises = fields.get("promises")
        if isinstance(promises, dict):
            promises = {promise: source for promise, source in promises.items() if source is not False}
        # The binding is never called. It holds what is promised, and reads replies as it would a Python client's.
        binding = Binding(
            call=lambda client, prompt: None,
            name=excerpt(fields.get("framework", "program"), 100),
            stops=lambda stop: STOPS.get(stop, "ok"),
            kinds={type(kind, (Exception,), {}): kind for kind in fields.get("kinds", ())},
            attributes=fields.get("attributes", {}),
            promises=promises,
            claims=fields.get("claims"),
            concedes=fields.get("concedes", {}),
        )
        guest = Guest(self.program, fields["name"], binding, may_cancel)
        return ProgramRunner(guest, {"cancel": fields.get("honours_cancel"), "timeout": fields.get("honours_timeout")})


class _Adapter(_Declared):
    def plan(self, catalogue: Catalogue) -> Plan:
        fields = self.fields
        providers = names_in(fields["providers"]) if "providers" in fields else None
        selection = Selection(
            self.protocol, fields.get("stream", False), providers, names_in(fields.get("without", ()))
        )
        return selection.plan(catalogue, self.runner(may_cancel=True))


class _Agent(_Declared):
    def plan(self, catalogue: Catalogue) -> Plan:
        fields = self.fields
        runner = self.runner(may_cancel=fields.get("honours_cancel", False))
        loop = Loop(
            self.protocol,
            runner.framework,
            fields.get("stream", False),
            names_in(fields.get("without", ())),
            fields.get("policy", "universal"),
            fields.get("recovery", False),
        )
        return loop.plan_for(catalogue, runner, self._finish())

    def _finish(self) -> Finish | None:
        tool = self.fields.get("finish")
        return (lambda answer: (tool["name"], {tool["argument"]: answer})) if tool else None


def declarations_of(program: Program) -> dict[str, list[Declaration]]:
    """By the name that tests and reports use. One name may serve several protocols, as one factory may."""
    declared = [
        kind(program, without_nulls(fields))
        for kind, key in ((_Adapter, "adapters"), (_Agent, "agents"))
        for fields in program.greeting.get(key, ())
    ]
    if not declared:
        raise UsageError('The program\'s greeting has no "adapters" and no "agents".')
    by_name: dict[str, list[Declaration]] = {}
    taken: set[tuple[object, ...]] = set()
    for one in declared:
        # Other characters have a meaning in `-k` or in a test's id.
        name = re.sub(r"[^\w.+-]", "_", one.fields["name"])
        places = {(name, type(one), one.protocol, stream) for stream in modes_of(one.fields.get("stream", False))}
        if places & taken:
            raise UsageError(f"The program's greeting declares {name} twice for {excerpt(one.protocol)}. Rename one.")
        taken |= places
        by_name.setdefault(name, []).append(cast(Declaration, one))
    return by_name
