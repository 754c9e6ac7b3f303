/* The base class of thorp.Simulation, so that `step` is one C call from Python. */
#include "native.h"

#include <time.h>

/* How long Ctrl-C and the progress bar wait for the next look. Each look takes the GIL. */
static const double SECONDS_BETWEEN_LOOKS = 0.05;

struct stepper {
    PyObject base;
    thorp_sim *sim;
    PyObject *owner; /* destroys `sim` when it goes */
};

struct run {
    PyThreadState *thread;
    PyObject *report; /* or NULL */
    double last_look;
    bool raised;
};

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static bool look_up_from_work(void *context, uint64_t steps_done)
{
    struct run *run = context;
    if (seconds_now() - run->last_look < SECONDS_BETWEEN_LOOKS)
        return true;
    PyEval_RestoreThread(run->thread);
    run->raised = PyErr_CheckSignals() < 0;
    if (!run->raised && run->report != NULL) {
        PyObject *result = PyObject_CallFunction(run->report, "K", (unsigned long long)steps_done);
        run->raised = result == NULL;
        Py_XDECREF(result);
    }
    run->thread = PyEval_SaveThread();
    run->last_look = seconds_now();
    return !run->raised;
}

static PyObject *run_steps(PyObject *self, PyObject *count, PyObject *report)
{
    int overflow = 0;
    const long long steps = count == NULL ? 1 : PyLong_AsLongLongAndOverflow(count, &overflow);
    if (steps == 0)
        return Py_NewRef(Py_None);
    if (steps < 0) {
        if (PyErr_Occurred())
            return NULL;
        return raise_error(THORP_ERR_ARGUMENT, "the number of steps must be from 0 to 2**63 - 1");
    }
    thorp_error error;
    struct run run = {.report = report, .last_look = seconds_now(), .thread = PyEval_SaveThread()};
    const thorp_status status = thorp_sim_run(((struct stepper *)self)->sim, (uint64_t)steps,
                                              look_up_from_work, &run, &error);
    PyEval_RestoreThread(run.thread);
    if (run.raised)
        return NULL;
    return status == THORP_OK ? Py_NewRef(Py_None) : raise_error(status, error.message);
}

static PyObject *step(PyObject *self, PyObject *const *arguments, Py_ssize_t positional,
                      PyObject *keywords)
{
    const Py_ssize_t named = keywords == NULL ? 0 : PyTuple_Size(keywords);
    if (positional + named > 1 ||
        (named == 1 && PyUnicode_CompareWithASCIIString(PyTuple_GetItem(keywords, 0), "n") != 0)) {
        PyErr_SetString(PyExc_TypeError, "step() takes one argument, n");
        return NULL;
    }
    return run_steps(self, positional + named == 1 ? arguments[0] : NULL, NULL);
}

static PyObject *step_reporting(PyObject *self, PyObject *arguments)
{
    PyObject *count = NULL;
    PyObject *report = NULL;
    return PyArg_ParseTuple(arguments, "OO", &count, &report) ? run_steps(self, count, report)
                                                              : NULL;
}

static PyObject *bind(PyObject *self, PyObject *arguments)
{
    struct stepper *stepper = (struct stepper *)self;
    PyObject *owner = NULL;
    PyObject *address = NULL;
    if (!PyArg_ParseTuple(arguments, "OO", &owner, &address))
        return NULL;
    if (stepper->owner != NULL)
        return raise_error(THORP_ERR_ARGUMENT, "this simulation already exists; make another");
    stepper->sim = PyLong_AsVoidPtr(address);
    if (PyErr_Occurred())
        return NULL;
    stepper->owner = Py_NewRef(owner);
    return Py_NewRef(Py_None);
}

static PyObject *unbind(PyObject *self, PyObject *unused)
{
    (void)unused;
    struct stepper *stepper = (struct stepper *)self;
    stepper->sim = NULL;
    Py_CLEAR(stepper->owner);
    return Py_NewRef(Py_None);
}

static PyObject *get_handle(PyObject *self, void *unused)
{
    (void)unused;
    PyObject *owner = ((struct stepper *)self)->owner;
    if (owner == NULL)
        return raise_error(THORP_ERR_ARGUMENT, "this simulation is empty; make a thorp.Society");
    return Py_NewRef(owner);
}

static PyObject *get_tick(PyObject *self, void *unused)
{
    (void)unused;
    return PyLong_FromUnsignedLongLong(thorp_sim_tick(((struct stepper *)self)->sim));
}

static PyObject *get_day(PyObject *self, void *unused)
{
    (void)unused;
    return PyLong_FromUnsignedLongLong(thorp_sim_day(((struct stepper *)self)->sim));
}

static void destroy(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    Py_XDECREF(((struct stepper *)self)->owner);
    const freefunc release = (freefunc)PyType_GetSlot(type, Py_tp_free);
    release(self);
    Py_DECREF((PyObject *)type);
}

static PyMethodDef methods[] = {
    {"step", (PyCFunction)(void (*)(void))step, METH_FASTCALL | METH_KEYWORDS,
     "step($self, n=1)\n--\n\n"
     "Take `n` steps, which in a Society are days, with the GIL released.\n\n"
     "Ctrl-C stops between two steps."},
    {"_step_reporting", step_reporting, METH_VARARGS, "Step, calling report(done) now and then."},
    {"_bind", bind, METH_VARARGS, "Take a cffi thorp_sim * and its address, once."},
    {"_unbind", unbind, METH_NOARGS, "Let go of a simulation that was only lent."},
    {0},
};

static PyGetSetDef properties[] = {
    {.name = "handle", .get = get_handle, .doc = "The `thorp_sim *`, for calls through thorp.lib."},
    {.name = "tick", .get = get_tick, .doc = "The number of steps taken."},
    {.name = "day", .get = get_day, .doc = "The number of days finished."},
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {Py_tp_dealloc, (void *)destroy},
    {0},
};

static PyType_Spec specification = {
    .name = "thorp._native.Stepper",
    .basicsize = sizeof(struct stepper),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
    .slots = slots,
};

PyObject *stepper_type_create(PyObject *module)
{
    return PyType_FromModuleAndSpec(module, &specification, NULL);
}
