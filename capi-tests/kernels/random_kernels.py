"""Random kernels, each with what a plain lockstep machine computes for it.

The machine runs a statement for all its active lanes before the next statement, and within one it reads before it
writes. It takes the arms of a branch in the order of the source, and of two stores to one place the higher lane's wins.

An expression is its text with a function from the machine and the active lanes to each lane's value. A statement is
its text with a function to the lanes that reach its end.
"""

import operator
from collections import defaultdict

LANES, WORD = range(64), 2**32 - 1
VARIABLES = ["a", "b", "c"]
PARAMETERS = "unsigned* s, unsigned* g, unsigned t, unsigned a, unsigned b, unsigned c"
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "^": operator.xor, "&": operator.and_}


class Machine:
    """One call's variables, the wavefront's memory, and the lanes that have jumped."""

    def __init__(self, memory, **variables):
        self.memory, self.variables, self.results = memory, {"t": {lane: lane for lane in LANES}, **variables}, {}
        self.jumped = defaultdict(set)


def lift(text, function, *operands):
    def evaluate(machine, lanes):
        values = [operand(machine, lanes) for _, operand in operands]
        return {lane: function(*(value[lane] for value in values)) & WORD for lane in lanes}

    return text.format(*(text for text, _ in operands)), evaluate


def variable(name):
    return name, lambda machine, lanes: {lane: machine.variables[name][lane] for lane in lanes}


def load(array, index):
    def evaluate(machine, lanes):
        return {lane: machine.memory[array][at] for lane, at in index[1](machine, lanes).items()}

    return f"{array}[{index[0]}]", evaluate


def shuffle(value, source):
    def evaluate(machine, lanes):
        values = value[1](machine, lanes)
        return {lane: values.get(other, 0) for lane, other in source[1](machine, lanes).items()}

    return f"__shfl({value[0]}, {source[0]})", evaluate


def where(condition, machine, lanes):
    return {lane for lane, value in condition[1](machine, lanes).items() if value}


def ballot(condition):
    def evaluate(machine, lanes):
        return dict.fromkeys(lanes, sum(1 << lane for lane in where(condition, machine, lanes)) % 65521)

    return f"unsigned(__ballot({condition[0]}) % 65521)", evaluate


def conditional(condition, first, second):
    def evaluate(machine, lanes):
        taken = where(condition, machine, lanes)
        return first[1](machine, taken) | second[1](machine, lanes - taken)

    return f"({condition[0]} ? {first[0]} : {second[0]})", evaluate


def conjunction(first, second):
    def evaluate(machine, lanes):
        return dict.fromkeys(lanes, 0) | second[1](machine, where(first, machine, lanes))

    return f"({first[0]} && {second[0]})", evaluate


def call(name, body, arguments):
    def evaluate(machine, lanes):
        values = [argument(machine, lanes) for _, argument in arguments]
        callee = Machine(machine.memory, **dict(zip(VARIABLES, values, strict=True)))
        body(callee, lanes)
        return callee.results

    return f"{name}(s, g, t, {', '.join(text for text, _ in arguments)})", evaluate


def atomic_add(array, index, amount):
    def evaluate(machine, lanes):
        places, amounts, old = index[1](machine, lanes), amount[1](machine, lanes), {}
        for lane in sorted(lanes):
            old[lane] = machine.memory[array][places[lane]]
            machine.memory[array][places[lane]] = old[lane] + amounts[lane] & WORD
        return old

    return f"atomicAdd(&{array}[{index[0]}], {amount[0]})", evaluate


def assign(name, value):
    def execute(machine, lanes):
        machine.variables.setdefault(name, {}).update(value[1](machine, lanes))
        return lanes

    return f"{name} = {value[0]};", execute


def store(array, index, sign, value):
    def execute(machine, lanes):
        values, places, old = value[1](machine, lanes), index[1](machine, lanes), list(machine.memory[array])
        for lane in sorted(lanes):
            new = OPERATORS[sign](old[places[lane]], values[lane]) if sign else values[lane]
            machine.memory[array][places[lane]] = new & WORD
        return lanes

    return f"{array}[{index[0]}] {sign}= {value[0]};", execute


def jump(keyword, value=None):
    def execute(machine, lanes):
        machine.results |= value[1](machine, lanes) if value else {}
        machine.jumped[keyword] |= lanes
        return set()

    return f"{keyword} {value[0] if value else ''};", execute


def block(statements):
    def execute(machine, lanes):
        for _, statement in statements:
            lanes = statement(machine, lanes)
        return lanes

    return "{\n" + "\n".join(text for text, _ in statements) + "\n}", execute


def branch(condition, first, second):
    def execute(machine, lanes):
        taken = where(condition, machine, lanes)
        return first[1](machine, taken) | second[1](machine, lanes - taken)

    return f"if ({condition[0]}) {first[0]} else {second[0]}", execute


def switch(selector, cases):
    def execute(machine, lanes):
        chosen, outer, falling = selector[1](machine, lanes), machine.jumped.pop("break", set()), set()
        for number, (_, case) in enumerate(cases):
            falling = case(machine, falling | {lane for lane in lanes if chosen[lane] == number})
        left, machine.jumped["break"] = machine.jumped["break"], outer
        return left | falling | {lane for lane in lanes if chosen[lane] >= len(cases)}

    labelled = "".join(f"case {number}: {text}\n" for number, (text, _) in enumerate(cases))
    return f"switch ({selector[0]}) {{ {labelled} }}", execute


def loop(form, counter, limit, body):
    """The limit is evaluated anew for each iteration."""
    condition, name = lift("{} < {}", operator.lt, variable(counter), limit), variable(counter)
    increment = assign(counter, lift("{} + 1", lambda x: x + 1, name))
    if form != "for":
        body = block([increment, body])

    def execute(machine, lanes):
        machine.variables[counter], left = dict.fromkeys(lanes, 0), set()
        outer = {keyword: machine.jumped.pop(keyword, set()) for keyword in ("break", "continue")}
        going = lanes if form == "do" else where(condition, machine, lanes)
        while True:
            left |= lanes - going
            if not going:
                break
            lanes = body[1](machine, going) | machine.jumped.pop("continue", set())
            going = where(condition, machine, increment[1](machine, lanes) if form == "for" else lanes)
        left |= machine.jumped["break"]
        machine.jumped |= outer
        return left

    return {
        "for": f"for (unsigned {counter} = 0; {condition[0]}; {counter}++) {body[0]}",
        "while": f"{{ unsigned {counter} = 0; while ({condition[0]}) {body[0]} }}",
        "do": f"{{ unsigned {counter} = 0; do {body[0]} while ({condition[0]}); }}",
    }[form], execute


class Generator:
    def __init__(self, random):
        self.random, self.source, self.functions = random, "", []

    def pure(self, depth=2):
        """An expression that neither writes nor exchanges."""
        match self.random.randrange(6 if depth else 2):
            case 0:
                number = self.random.randrange(1, 100)
                return lift(f"(t * {number}u + 7)", lambda t: t * number + 7, variable("t"))
            case 1:
                return variable(self.random.choice(VARIABLES))
            case 2 | 3:
                return load(self.random.choice("ssg"), self.below(64, depth - 1))
            case 4:
                return conditional(self.below(2, depth - 1), self.pure(depth - 1), self.pure(depth - 1))
        sign = self.random.choice("++-*^^&")
        return lift(f"({{}} {sign} {{}})", OPERATORS[sign], self.pure(depth - 1), self.pure(depth - 1))

    def below(self, limit, depth=1):
        return lift(f"({{}} % 251 % {limit})", lambda x: x % 251 % limit, self.pure(depth))

    def value(self, depth=1):
        match self.random.randrange(10):
            case 0:
                return shuffle(self.pure(), self.below(64))
            case 1:
                return ballot(self.below(2))
            case 2:
                return atomic_add(self.random.choice("sg"), self.below(64), self.pure(1))
            case 3 | 4 if self.functions:
                return call(*self.random.choice(self.functions), [self.pure(1) for _ in VARIABLES])
            case 5 if depth:
                return conditional(self.condition(0), self.value(0), self.value(0))
        return self.pure()

    def condition(self, depth=1):
        odd = lift("({} % 251 % 2)", lambda x: x % 251 % 2, self.value(0) if depth else self.pure(1))
        return conjunction(self.below(3), odd) if self.random.random() < 0.25 else odd

    def statement(self, depth, jumps):
        match self.random.randrange(11 if depth else 6):
            case 0 | 1:
                return assign(self.random.choice(VARIABLES), self.value())
            case 2 | 3 | 4:
                index = self.random.choice([variable("t"), self.below(64)])
                return store(self.random.choice("ssg"), index, self.random.choice(["", "", "+", "^"]), self.value())
            case 5:
                keyword = self.random.choice(jumps)
                leave = block([self.statement(0, jumps), jump(keyword, self.pure() if keyword == "return" else None)])
                return branch(self.below(5), block([]), leave)
            case 6 | 7:
                return branch(self.condition(), self.block(depth - 1, jumps), self.block(depth - 1, jumps))
            case 8:
                ends = [self.random.choice([block([]), jump("break")]) for _ in range(3)]
                return switch(self.below(4), [block([self.block(depth - 1, [*jumps, "break"]), end]) for end in ends])
        form, body = self.random.choice(["for", "while", "do"]), self.block(depth - 1, [*jumps, "break", "continue"])
        return loop(form, f"i{depth}", self.below(4), body)

    def block(self, depth, jumps):
        return block([self.statement(depth, jumps) for _ in range(self.random.randint(1, 3))])

    def function(self, name, depth):
        result = lift("{} + 3 * {} + 5 * {}", lambda a, b, c: a + 3 * b + 5 * c, *map(variable, VARIABLES))
        text, body = block([self.block(depth, ["return"]), self.block(depth, ["return"]), jump("return", result)])
        inlining = self.random.choice(["", "__forceinline__", "__attribute__((noinline))"])
        self.source += f"static __device__ {inlining} unsigned {name}({PARAMETERS}) {text}\n"
        self.functions.append((name, body))

    def kernel(self, name):
        """Adds a kernel, and gives what each wavefront leaves: its global and shared arrays, and its results."""
        self.functions = []
        for level in range(3):
            self.function(f"{name}_{level}", level)
        text, evaluate = call(*self.functions[-1], [variable("t")] * 3)
        self.source += f"""__global__ void {name}(unsigned* out) {{
            __shared__ unsigned shared[128];
            unsigned t = threadIdx.x % 64, *s = shared + threadIdx.x / 64 * 64, *g = out + threadIdx.x / 64 * 192;
            s[t] = t * t, g[t] = 1000 - t;
            g[128 + t] = {text};
            g[64 + t] = s[t];
        }}\n"""
        memory = {"s": [t * t for t in LANES], "g": [1000 - t for t in LANES]}
        results = evaluate(Machine(memory), set(LANES))
        return [*memory["g"], *memory["s"], *(results[t] for t in LANES)]
